# What a hero gathers on a run: gold, cards, relics and potions, as rewards or from a shop.
format: 1
uses: [ailments, upgrades]

params:
  startingGold: 99
  potionSlots: 3
  cardChoices: 3
  rareChance: 3
  uncommonChance: 37
  # What each act after the first adds to the chance of a rare, an uncommon and an upgraded card.
  rareStep: 3
  uncommonStep: 4
  upgradedStep: 20
  pricePercent: 100
  removalPrice: 75
  removalStep: 25
streams: [loot, stock]

phrases:
  en:
    param.potionSlots: your potion slots
    param.cardChoices: the number of cards in a reward
    param.pricePercent: the percentage of a price that you pay
    param.removalPrice: the price of removing a card
    param.rareChance: the percentage chance of a rare card
  es:
    param.potionSlots: tus huecos para pociones
    param.cardChoices: el número de cartas de una recompensa
    param.pricePercent: el porcentaje del precio que pagas
    param.removalPrice: el precio de quitar una carta
    param.rareChance: el porcentaje de probabilidad de una carta rara

scopes:
  act: { name: { en: act, es: acto } }
  reward: { name: { en: reward, es: recompensa }, icon: open-treasure-chest }
  visit: { name: { en: shop, es: tienda }, icon: shop }

kinds:
  ware: { name: { en: ware, es: artículo } }
  card: { is: ware }
  relic: { name: { en: relic, es: reliquia }, is: ware }
  potion: { name: { en: potion, es: { one: poción, many: pociones, gender: f } }, is: ware }

tags:
  common: { name: { en: common, es: { one: común, many: comunes, gender: f } } }
  uncommon: { name: { en: uncommon, es: { one: infrecuente, gender: f } } }
  rare: { name: { en: rare, es: rara } }
  boss: { name: { en: boss, es: { one: jefe, gender: m } } }
  starter: { name: { en: starter, es: { one: inicial, gender: f } } }
  curse: { name: { en: curse, es: { one: maldición, many: maldiciones, gender: f } } }

stats:
  gold:
    name: { en: gold, es: oro }
    of: player
    default: startingGold
    icon: two-coins
    color: "#ffcf4d"
  price: { name: { en: price, es: precio }, of: ware, kept: true }
  removals: { name: { en: cards removed in shops, es: { one: cartas quitadas en tiendas, gender: f } }, of: player }
  removalCost: { name: { en: price of a removal, es: precio de quitar una carta }, of: player }

zones:
  relics: { name: { en: relics, es: { one: reliquias, gender: f } }, of: player, holds: relic, active: true }
  potions:
    {
      name: { en: potions, es: { one: pociones, gender: f } },
      of: player,
      holds: potion,
      limit: potionSlots,
      icon: potion-ball,
    }
  loot: { name: { en: loot, es: { one: botín, gender: m } }, holds: ware }
  offered: { name: { en: offer, es: oferta }, holds: ware }
  shelf: { name: { en: shop, es: tienda }, icon: shop, holds: ware }

values:
  # A game overrides this, to give each character things of its own.
  suits of {ware as ware definition}: "true"
  grade of {ware as ware definition}: if ware is rare then 3 otherwise if ware is uncommon then 2 otherwise if ware is common then 1 otherwise 0
  dealt of {ware as ware definition}: suits of ware and no [offered, shelf, loot] where definition of it is ware
  unowned of {design as relic definition}: dealt of design and no relics where definition of it is design
  later_acts: max(0, number of act - 1)
  rare_odds: rareChance + rareStep * later_acts
  uncommon_odds: uncommonChance + uncommonStep * later_acts
  worth of {ware}: |
    let grade = grade of ware
    if ware is relic then 90 + 60 * grade otherwise if ware is potion then 25 + 20 * grade otherwise if grade = 3 then 150 otherwise 25 + 25 * grade

verbs:
  gain {amount} gold:
    text: { en: "Gain {amount} gold", es: "Gana {amount} de oro" }
    icon: two-coins
    does: raise gold of you by amount

  spend {amount} gold:
    text: { en: "Pay {amount} gold", es: "Paga {amount} de oro" }
    icon: two-coins
    needs:
      that: gold of you >= amount
      reason: { en: Not enough gold, es: No tienes suficiente oro }
    does: lower gold of you by amount

  lose {amount} gold:
    text: { en: "Lose {amount} gold", es: "Pierde {amount} de oro" }
    icon: two-coins
    does: lower gold of you by amount

  gain {amount} max health:
    text: { en: "Gain {amount} maximum health", es: "Gana {amount} de salud máxima" }
    icon: heart-plus
    does: raise maxHp and hp of you by amount

  lose {amount} max health:
    text: { en: "Lose {amount} maximum health", es: "Pierde {amount} de salud máxima" }
    icon: heart-minus
    does: |
      set maxHp of you to max(1, maxHp of you - amount)
      cap hp of you at maxHp of you

  suffer {amount}:
    text: { en: "Lose {amount} health", es: "Pierde {amount} de salud" }
    icon: broken-heart
    show: silent
    needs:
      that: hp of you > amount
      reason: { en: You would not survive it, es: No sobrevivirías }
    does: drain amount from you

  obtain {card}:
    text: { en: "Add {card} to your deck", es: "Añade {card} a tu mazo" }
    does: set price of card to 0; move card to deck

  learn {design as card definition}:
    text: { en: "Add {design} to your deck", es: "Añade {design} a tu mazo" }
    icon: card-pickup
    show: silent
    does: create design in loot as card; obtain card

  forget {card}:
    text: { en: "Remove {card} from your deck", es: "Quita {card} de tu mazo" }
    does: remove card

  acquire {relic}:
    text: { en: "Take {relic}", es: "Toma {relic}" }
    does: set price of relic to 0; move relic to relics; resolve relic

  pocket {potion}:
    text: { en: "Take {potion}", es: "Toma {potion}" }
    needs: potions is not full
    does: set price of potion to 0; move potion to potions

  drink {potion}:
    text: { en: "Use {potion}", es: "Usa {potion}" }
    does: remove potion; resolve play of potion

  stow {ware}:
    show: silent
    needs:
      that: ware is not potion or potions is not full
      reason: { en: Your potion slots are full, es: No te caben más pociones }
    does: |
      if ware is relic, acquire ware
      otherwise if ware is potion, pocket ware
      otherwise obtain ware

  # A rarer relic or potion is less likely: 3 to 2 to 1.
  drop a relic:
    show: silent
    does: create random (relic where grade of it > 0 and unowned of it) weighted by (4 - grade of it) using loot in loot

  drop a potion:
    show: silent
    does: create random (potion where grade of it > 0 and dealt of it) weighted by (4 - grade of it) using loot in loot

  find a relic:
    text: { en: Gain a random relic, es: Gana una reliquia al azar }
    icon: gem-pendant
    show: silent
    does: let before = count of loot; drop a relic; if count of loot > before, acquire last of loot

  find a potion:
    text: { en: Gain a random potion, es: Gana una poción al azar }
    icon: round-bottom-flask
    show: silent
    needs: potions is not full
    does: let before = count of loot; drop a potion; if count of loot > before, pocket last of loot

  find {count} potions:
    text:
      en: "Gain {count, plural, one {a random potion} other {# random potions}}"
      es: "Gana {count, plural, one {una poción} other {# pociones}} al azar"
    icon: round-bottom-flask
    show: silent
    does: repeat count, find a potion

  lay out grade {grade} in {place as zone}:
    show: silent
    does: |
      let designs = if grade = 1 then common otherwise if grade = 2 then uncommon otherwise rare
      let design = random (designs where it is card and dealt of it) using loot
      if no design, set design to random (card where grade of it > 0 and dealt of it) using loot
      create design in place

  pick a card:
    text: { en: Choose a card to add to your deck, es: Elige una carta para tu mazo }
    icon: card-pick
    show: silent
    does: pick a card at rare_odds and uncommon_odds

  pick a rare card:
    text: { en: Choose a rare card to add to your deck, es: Elige una carta rara para tu mazo }
    icon: card-pick
    show: silent
    does: pick a card at 100 and 0

  pick a card at {rares} and {uncommons}:
    when: { en: you are offered cards, es: te ofrecen cartas }
    show: silent
    does: |
      repeat cardChoices
        let roll = random (numbers from 1 to 100) using loot
        lay out grade (if roll <= rares then 3 otherwise if roll <= rares + uncommons then 2 otherwise 1) in offered
      for each card in offered where it is not rare
        if random (numbers from 1 to 100) using loot <= upgradedStep * later_acts, transform card into upgrade of card
      choose up to 1 of offered as prize
      obtain prize
      remove offered

  pick a trophy:
    show: silent
    does: |
      create (random 3 of (relic where it is boss and unowned of it) using loot) in offered
      choose up to 1 of offered as trophy
      remove offered except trophy
      acquire trophy

  upgrade a card:
    text: { en: Upgrade a card in your deck, es: Mejora una carta de tu mazo }
    icon: upgrade
    show: silent
    needs:
      that: any deck where can upgrade it
      reason: { en: No card can be upgraded, es: No hay ninguna carta que mejorar }
    does: choose 1 of (deck where can upgrade it) as upgraded even if forced; upgrade upgraded

  upgrade {count} at random:
    text:
      en: "Upgrade {count, plural, one {a random card} other {# random cards}} in your deck"
      es: "Mejora {count, plural, one {una carta} other {# cartas}} de tu mazo al azar"
    icon: upgrade
    show: silent
    does: upgrade random (count) of (deck where can upgrade it) using loot

  remove a card:
    text: { en: Remove a card from your deck, es: Quita una carta de tu mazo }
    icon: card-burn
    show: silent
    needs: any deck
    does: choose 1 of deck as removed even if forced; forget removed

  remove {count} cards:
    text:
      en: "Remove {count, plural, one {a card} other {# cards}} from your deck"
      es: "Quita {count, plural, one {una carta} other {# cartas}} de tu mazo"
    icon: card-burn
    show: silent
    does: repeat count, remove a card

  transform a card:
    text: { en: Trade a card in your deck for a random one, es: Cambia una carta de tu mazo por otra al azar }
    icon: card-exchange
    show: silent
    needs: any deck
    does: |
      choose 1 of deck as transformed even if forced
      forget transformed
      learn random (card where grade of it > 0 and dealt of it and transformed is not it) using loot

  duplicate a card:
    text: { en: Copy a card in your deck, es: Copia una carta de tu mazo }
    icon: card-draw
    show: silent
    needs: any deck
    does: choose 1 of deck as copied even if forced; learn copied

  go shopping:
    text: { en: Visit a shop, es: Visita una tienda }
    show: silent
    does: |
      during visit
        restock
        set removalCost of you to (removalPrice + removalStep * removals of you) * pricePercent / 100
        repeat forever, offer buy or purge or toss or leave
      remove shelf

  restock:
    show: silent
    does: |
      for each grade in [1, 1, 2, 2, 3], lay out grade grade in shelf
      repeat 3, drop a relic
      repeat 2, drop a potion
      move loot to shelf
      for each ware in shelf
        set price of ware to worth of ware * pricePercent * random (numbers from 90 to 110) using stock / 10000

  buy {ware}:
    text: { en: "Buy {ware}", es: "Compra {ware}" }
    does: stow ware

  purge {card}:
    show: silent
    does: raise removals of you by 1; forget card

actions:
  drink:
    name: { en: Use, es: Usar }
    with: potion in potions
    plays: potion
    does: drink potion
  toss:
    name: { en: Throw away, es: Tirar }
    icon: trash-can
    with: potion in potions
    needs:
      that: potions is full
      reason: { en: You still have a free slot, es: Aún te queda un hueco libre }
    does: remove potion
  take:
    name: { en: Take, es: Tomar }
    with: ware in loot
    cost: stow ware
  buy:
    name: { en: Buy, es: Comprar }
    with: ware in shelf
    needs: { that: can stow ware, reason: { en: Your potion slots are full, es: No te caben más pociones } }
    cost: spend price of ware gold
    does: buy ware
  purge:
    name: { en: Remove a card, es: Quitar una carta }
    about: { en: "Once a visit, and dearer each time.", es: "Una vez por visita, y cada vez más caro." }
    icon: card-burn
    with: card in deck
    needs:
      that: times purge by you this visit = 0
      reason: { en: Only once a visit, es: Solo una vez por visita }
    cost: spend removalCost of you gold
    does: purge card
  leave:
    name: { en: Move on, es: Seguir }
    icon: exit-door
    key: N
    passes: true
    does: end visit; end reward

prompts:
  prize: { en: Add a card to your deck, es: Añade una carta a tu mazo }
  trophy: { en: Take a relic, es: Toma una reliquia }
  upgraded: { en: Pick a card to upgrade, es: Elige la carta que mejoras }
  removed: { en: Pick a card to remove, es: Elige la carta que quitas }
  transformed: { en: Pick a card to trade, es: Elige la carta que cambias }
  copied: { en: Pick a card to copy, es: Elige la carta que copias }

balance:
  offers: [prize, trophy, buy]

table:
  screens: { scopes: [visit, reward] }
  upgrading: [upgraded]
  zones:
    potions: { widget: belt, length: potionSlots, sound: chime }
    relics: { widget: trinkets, sound: sparkle }
    loot: { widget: wares, items: [relic, potion] }
    offered: { widget: wares, items: [relic, potion] }
    shelf: { widget: wares, items: [relic, potion], price: price, purse: gold }
  stats:
    hp: { place: bar }
    gold: { place: bar, rise: chime }
    price: { widget: hidden }
    removals: { widget: hidden }
    removalCost: { widget: hidden }
  actions:
    purge: { price: removalCost, purse: gold }
  tags:
    common: { frame: bronze }
    uncommon: { frame: silver }
    rare: { frame: gold }
    boss: { frame: gold }
