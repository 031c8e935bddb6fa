spit_and_polish:
  name: { en: Spit and polish, es: Sacar brillo }
  icon: token
  price: 3
  effect: choose 1 to 2 of hand as chosen; raise polish of chosen by 30

red_ink:
  name: { en: Red ink, es: Tinta roja }
  icon: quill-ink
  price: 3
  effect: choose 1 to 2 of hand as chosen; raise ink of chosen by 4

glassblower:
  name: { en: Glassblower, es: Soplador de vidrio }
  icon: cracked-glass
  price: 4
  effect: choose 1 of hand as chosen; glaze chosen

boiler_plate:
  name: { en: Boiler plate, es: Chapa de caldera }
  icon: anvil
  price: 4
  effect: choose 1 of hand as chosen; temper chosen

gold_leaf:
  name: { en: Gold leaf, es: Pan de oro }
  icon: gold-bar
  price: 3
  effect: choose 1 of hand as chosen; gild chosen

dye_bath:
  name: { en: Dye bath, es: Baño de tinte }
  icon: paint-bucket
  price: 3
  effect: choose 2 to 4 of hand as chosen in order; dye chosen

promotion:
  name: { en: Promotion, es: Ascenso }
  icon: upgrade
  price: 3
  effect: choose 1 to 2 of hand as chosen; promote chosen

overboard:
  name: { en: Overboard, es: Por la borda }
  icon: big-wave
  price: 3
  effect: choose 1 to 2 of hand as chosen; destroy chosen

forgery:
  name: { en: Forgery, es: Falsificación }
  icon: card-exchange
  price: 4
  effect: choose 1 of hand as chosen; duplicate chosen

stowaways:
  name: { en: Stowaways, es: Polizones }
  icon: barrel
  price: 3
  effect: create (random 2 of ace) in draw
