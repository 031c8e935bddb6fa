# How the bots judge a position, and what the balance lab measures. No rule of the game reads any of it.
format: 1
uses: [runs, rules/heroes.yaml, rules/bestiary.yaml]

tags:
  opener: { name: { en: first fight, es: { one: primer combate, many: primeros combates, gender: m } } }

stats:
  # How gladly a bot takes it. An average common card is 50.
  rating: { name: { en: rating, es: { one: valoración, gender: f } }, of: ware }

values:
  # All of these are in points of health.
  menace of {enemy}: |
    let life = hp of enemy + (if enemy has divisible then 0.7 * maxHp of enemy + 20 otherwise 0)
    let turns = min(5, 1 + hp of enemy / pace)
    let rot = min(hp of enemy, poison of enemy * min(turns, (poison of enemy + 1) / 2))
    let ailing = 1.5 * min(weak of enemy, turns) + 2 * min(vulnerable of enemy, turns) + 0.5 * brine of enemy * turns
    let might = if enemy has unwinding then 0 otherwise 0.6 * strength of enemy * turns
    4 + 2 * number of act + 0.6 * life - 0.55 * rot - ailing + might + (if enemy is cocoon then 25 otherwise 0)
  pace: 8 + 9 * number of act
  fight_standing: |
    let turns = min(7, 0.5 + sum of hp in enemies / pace)
    let lasting = 1.2 * strength of you + 1.3 * dexterity of you + 0.7 * spikes of you + 0.12 * min(12, rivets of you)
    let engines = sum of (rating - 25) / 20 in powers - sum of (rating - 35) / 120 in exhausted
    let stores = 1.1 * min(12, oil of you) + 3 * mirrors of you + 0.6 * block of you + 0.3 * beam of you + sum of 0.4 * edge in hand
    let means = 2 * energy of you + 0.7 * count of hand + 0.5 * count of sea - 0.7 * count of (clutter in [draw, hand, discard])
    let ills = weak of you + 1.5 * vulnerable of you + frail of you + 1.5 * poison of you
    let flasks = count of potions * (if opposition is boss then 2 otherwise if potions is full then 5 otherwise 9)
    hp of you - 0.5 * max(0, 15 - hp of you) + turns * (lasting + engines) + stores + means + flasks - ills - sum of menace of it in enemies
  deck_standing: |
    let size = count of deck
    let honed = sum of rating in deck where no upgrade of it
    let plans = squared of (bent of (lamp in deck)) + squared of (bent of (oil in deck)) + squared of (bent of (iron in deck))
    let sea_plans = squared of (bent of (tide in deck)) + squared of (bent of (brine in deck)) + squared of (bent of (venom in deck))
    0.35 * (sum of rating in deck - 46 * size - 1.1 * squared of (max(0, size - 12))) + 0.2 * honed + 0.3 * (plans + sea_plans) - 8 * count of curse in deck
  # A starting card says nothing of what a deck is meant to do.
  bent of {cards as card list}: count of (cards where starter = 0)
  squared of {amount}: amount * amount
  run_standing: |
    let missing = maxHp of you - hp of you
    let wounds = (0.25 * missing + missing * missing / (1.6 * maxHp of you)) * (if row of here = mapRows then 1.8 otherwise 1)
    let goods = 0.45 * sum of rating in relics + 5 * count of potions + 0.1 * gold of you
    1.2 * maxHp of you - wounds + goods + deck_standing - 12 * count of engaged
  appeal of {room}: |
    let fitness = hp of you / maxHp of you
    let camping = if fitness < 0.6 then 11 otherwise 7
    let daring = if fitness > 0.75 then 7 otherwise -8
    let spending = min(9, gold of you / 25 - 1)
    if room is rest_room then camping otherwise if room is elite_room then daring otherwise if room is shop_room then spending otherwise if room is fight_room then 6 * fitness - 1 otherwise 4
  promise of {room}: appeal of room + 0.8 * highest (appeal of it + 0.8 * prospect of it) in exits of room
  prospect of {room}: highest (appeal of it) in exits of room

score: if any enemies then fight_standing - 250 otherwise run_standing

measures:
  damage: { is: total amount of deal by you this fight, per: turn }
  turns to win the first fight: { is: number of turn, range: [3, 4], bot: reference }

balance:
  bot: reference
  outcome: { name: floors climbed, is: number of floor }
  experiments:
    adding: { never: [clutter] }
    upgrading:
      name: Upgrading a starting card
      each: card
      needs: any subject in deck where can upgrade it
      does: upgrade first of subject in deck
    relics:
      name: Starting with a relic
      each: relic
      never: starter
      needs: suits of subject
      does: create subject in loot as gift; acquire gift
  plans:
    lamp: bent of (lamp in deck)
    oil: bent of (oil in deck)
    iron: bent of (iron in deck)
    tide: bent of (tide in deck)
    brine: bent of (brine in deck)
    venom: bent of (venom in deck)
  enemies:
    each: opener
    does: provoke subject; give battle
    turns: [3, 4]
  endurance: |
    set maxHp and hp of you to 1000000
    from now on, before start fight, set maxHp and hp of enemies to 1000000

table:
  stats:
    rating: { widget: hidden }
