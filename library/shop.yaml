# A shop: random stock at printed prices, rerolls that get dearer, and selling at half price.
format: 1

params: { startingCoins: 0, stockSize: 3, rerollPrice: 5, rerollStep: 1 }
streams: [stock]

phrases:
  en: { param.stockSize: the number of wares on sale, param.rerollPrice: the price of a first reroll }
  es: { param.stockSize: el número de artículos en venta, param.rerollPrice: el precio de la primera renovación }

kinds:
  ware:
    name: { en: ware, es: artículo }

scopes:
  visit: { name: { en: visit to the shop, es: { one: visita a la tienda, gender: f } } }

stats:
  coins:
    name: { en: coin, es: moneda }
    icon: two-coins
    color: "#ffcf4d"
    of: player
    default: startingCoins
  price:
    name: { en: price, es: precio }
    of: ware
  frequency:
    name: { en: frequency, es: frecuencia }
    of: ware
    default: 1

zones:
  shelf:
    name: { en: shop, es: tienda }
    icon: shop
    of: player
    holds: ware
  bag:
    name: { en: bag, es: bolsa }
    of: player
    holds: ware
    active: true

values:
  stock: ware where price > 0
  sellable: "[bag]"
  resale of {ware}: floor(price of ware / 2)
  reroll_price: rerollPrice + rerollStep * times reroll by you this visit

actions:
  buy:
    name: { en: Buy, es: Comprar }
    with: ware in shelf
    needs: { that: can stow ware, reason: { en: You have no room for it, es: No tienes sitio } }
    cost: spend price of ware coins
    does: buy ware
  sell:
    name: { en: Sell, es: Vender }
    with: ware in sellable
    does: sell ware
  reroll:
    name: { en: Reroll, es: Renovar }
    key: r
    cost: spend reroll_price coins
    does: reroll
  leave:
    name: { en: Leave, es: Salir }
    key: n
    passes: true
    does: end visit

verbs:
  go shopping:
    text: { en: Visit the shop, es: Visita la tienda }
    does: |
      during visit
        restock
        repeat forever, browse
      remove shelf

  browse:
    show: silent
    does: offer buy or sell or reroll or leave

  restock:
    text: { en: Restock the shop, es: Repón la tienda }
    show: silent
    does: create (random (stockSize) of stock weighted by frequency using stock) in shelf

  reroll:
    text: { en: Reroll the shop, es: Renueva la tienda }
    does: remove shelf; restock

  buy {ware}:
    text: { en: "Buy {ware}", es: "Compra {ware}" }
    does: stow ware

  stow {ware}:
    show: silent
    needs: bag is not full
    does: move ware to bag

  sell {ware}:
    text: { en: "Sell {ware}", es: "Vende {ware}" }
    does: gain resale of ware coins; remove ware

  gain {amount} coins:
    text:
      en: "Gain {amount, plural, one {# coin} other {# coins}}"
      es: "Gana {amount, plural, one {# moneda} other {# monedas}}"
    does: raise coins of you by amount

  spend {amount} coins:
    text:
      en: "Spend {amount, plural, one {# coin} other {# coins}}"
      es: "Gasta {amount, plural, one {# moneda} other {# monedas}}"
    needs:
      that: coins of you >= amount
      reason: { en: Not enough coins, es: Faltan monedas }
    does: lower coins of you by amount

balance:
  offers: [buy]

table:
  zones:
    shelf: { widget: shop, price: price, purse: coins, actions: [reroll, leave] }
  stats:
    coins: { rise: chime }
    price: { widget: hidden }
    frequency: { widget: hidden }
