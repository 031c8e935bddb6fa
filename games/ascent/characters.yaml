- id: the_keeper
  name: { en: The Keeper, es: La Farera }
  about:
    en: She kept a smaller light for thirty years. Every third card she plays is lit. She burns oil, and trusts iron.
    es: Cuidó un faro más pequeño durante treinta años. Cada tercera carta que juega se ilumina. Quema aceite y confía en el hierro.
  tags: keeper
  effect: lose 10 max health
  icon: old-lantern
  color: "#ffd76a"

- id: the_diver
  name: { en: The Diver, es: El Buzo }
  about:
    en: He came up for air and kept climbing. The tide follows him, and brings his cards back. He packs brine and venom.
    es: Subió a tomar aire y siguió subiendo. La marea lo sigue y le devuelve las cartas. Trae salmuera y veneno.
  tags: diver
  effect: gain 10 max health
  icon: diving-helmet
  color: "#5fc4f0"
