small_blind:
  name: { en: Small blind, es: Ciega pequeña }
  icon: token
  color: "#3d8fb8"
  stake: 1
  reward: 3

big_blind:
  name: { en: Big blind, es: Ciega grande }
  icon: two-coins
  color: "#c2892b"
  stake: 1.5
  reward: 4

widow:
  name: { en: The Widow, es: La Viuda }
  icon: broken-heart
  color: "#c4463f"
  tags: boss
  effect: always, give disabled to hearts

sexton:
  name: { en: The Sexton, es: El Sepulturero }
  icon: tombstone
  color: "#c4463f"
  tags: boss
  effect: always, give disabled to spades

mutineer:
  name: { en: The Mutineer, es: El Amotinado }
  icon: pirate-flag
  color: "#c4463f"
  tags: boss
  debut: 2
  effect: always, give disabled to faces

duellist:
  name: { en: The Duellist, es: El Duelista }
  icon: crossed-pistols
  color: "#c4463f"
  tags: boss
  debut: 2
  stake: 1
  effect: always, set playsPerBlind to 1

purser:
  name: { en: The Purser, es: El Sobrecargo }
  icon: padlock
  color: "#c4463f"
  tags: boss
  debut: 2
  effect: always, set discardsPerBlind to 0

critic:
  name: { en: The Critic, es: La Crítica }
  icon: quill
  color: "#c4463f"
  tags: boss
  debut: 3
  effect: always, give disabled to repeated

masquerade:
  name: { en: The Masquerade, es: La Mascarada }
  icon: domino-mask
  color: "#c4463f"
  tags: boss
  debut: 2
  effect: instead of deal face, veil card

fog:
  name: { en: The Fog, es: La Niebla }
  icon: fog
  color: "#c4463f"
  tags: boss
  effect: instead of deal card where few_veiled, veil card

magpie:
  name: { en: The Magpie, es: La Urraca }
  icon: raven
  color: "#c4463f"
  tags: boss
  debut: 3
  effect: after sit down, disable random charms

tollkeeper:
  name: { en: The Tollkeeper, es: El Peajero }
  icon: pay-money
  color: "#c4463f"
  tags: boss
  debut: 2
  effect: after score card, lose 1 coins

pickpocket:
  name: { en: The Pickpocket, es: El Carterista }
  icon: robber-hand
  color: "#c4463f"
  tags: boss
  effect: after tally, discard random 2 of hand

tailor:
  name: { en: The Tailor, es: El Sastre }
  icon: scissors
  color: "#c4463f"
  tags: boss
  effect: always, lower handSize by 1

captain:
  name: { en: The Captain, es: La Capitana }
  icon: ship-wheel
  color: "#c4463f"
  tags: boss
  debut: 2
  stake: 4
  text: { en: The target is twice a usual boss’s., es: El objetivo es el doble que el de otro jefe. }
