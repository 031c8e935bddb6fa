# A match opens on seat 1's buy, so these deal seat 2 a hand, over a draw pile of Barrows, and pass the turn to it.
format: 1
scenarios:
  - name: Mule Train draws three cards
    seat: 2
    steps:
      - &blank { given: "remove [hand, draw]; create 10 barrow in draw" }
      - given: create mule_train in hand
      - do: end_turn
      - do: play mule_train
      - expect: [count of hand = 3, coins of you = 0, buys of you = 1]

  - name: Lantern Fair gives cards, actions and a buy
    seat: 2
    steps:
      - *blank
      - given: create lantern_fair in hand; create sweeper in hand
      - do: end_turn
      - do: play lantern_fair
      - expect: [count of hand = 3, actions of you = 2, buys of you = 2]

  - name: Sweeper trashes up to three cards
    seat: 2
    steps:
      - *blank
      - given: create sweeper in hand; create 4 debt in hand
      - do: end_turn
      - do: play sweeper
      - choose: [debt, debt, debt]
      - expect: [count of trash = 3, count of hand = 1, tally of you = 9]

  - name: Pawnshop pays even with nothing to trash
    seat: 2
    steps:
      - *blank
      - given: create pawnshop in hand
      - do: end_turn
      - do: play pawnshop
      - expect: [coins of you = 2, no trash]

  - name: A trashed Piggy Bank gains its owner a Ducat
    seat: 2
    steps:
      - *blank
      - given: create pawnshop in hand; create piggy_bank in hand
      - do: end_turn
      - do: play pawnshop
      - expect: [any piggy_bank in trash, any ducat in discard, stock of stall of ducat = 29]

  - name: Tinker trashes a card to gain one that costs up to 2 more
    seat: 2
    steps:
      - *blank
      - given: create tinker in hand; create ducat in hand; create florin in hand
      - do: end_turn
      - do: play tinker
      - choose: florin
      - refuse: choose ducat
      - choose: shopfront
      - expect: [any florin in trash, any shopfront in discard, coins of you = 4]

  - name: Tinker trades up a card that has no pile
    seat: 2
    steps:
      - *blank
      - given: create tinker in hand; create patron in hand
      - do: end_turn
      - do: play tinker
      - choose: ducat
      - expect: any ducat in discard

  - name: Assayer gains to the hand, where the Florin can be spent
    seat: 2
    steps:
      - *blank
      - given: create assayer in hand; create penny in hand
      - do: end_turn
      - do: play assayer
      - choose: penny
      - expect: [any penny in trash, coins of you = 2]

  - name: Assayer gains nothing if nothing is trashed
    seat: 2
    steps:
      - *blank
      - given: create assayer in hand; create penny in hand
      - do: end_turn
      - do: play assayer
      - choose: done
      - expect: no florin in belongings

  - name: Carpenter gains to the top of the deck, from a pile that is not empty
    seat: 2
    steps:
      - *blank
      - given: create carpenter in hand; set stock of stall of ferry to 0
      - do: end_turn
      - do: play carpenter
      - refuse: [choose ferry, choose pilot]
      - choose: tinker
      - expect: [top of draw is tinker, stock of stall of tinker = 9]

  - name: Almanac reorders the top three, and draws the new top
    seat: 2
    steps:
      - *blank
      - given: create almanac in hand; create [ducat, florin, debt] in draw
      - do: end_turn
      - do: play almanac
      - choose: [debt, florin, ducat]
      - expect: [coins of you = 3, top of draw is florin]

  - name: Almanac reshuffles to find three
    seat: 2
    steps:
      - *blank
      - given: create almanac in hand; remove top 9 of draw; create 2 ducat in discard
      - do: end_turn
      - do: play almanac
      - choose: [barrow, ducat, ducat]
      - expect: [coins of you = 3, count of draw = 2, no aside]

  - name: Taster may trash the top card, or leave it
    seat: 2
    steps:
      - *blank
      - given: create 2 taster in hand; create [debt, ducat, barrow] in draw
      - do: end_turn
      - do: play taster
      - choose: done
      - expect: top of draw is ducat
      - do: play taster
      - choose: debt
      - expect: [any debt in trash, coins of you = 3]

  - name: Ferry and Scribe draw up to a size
    seat: 2
    steps:
      - *blank
      - given: create ferry in hand; create scribe in hand
      - do: end_turn
      - do: play ferry
      - expect: count of hand = 5
      - do: play scribe
      - expect: [count of hand = 7, buys of you = 2]

  - name: Ferry draws nothing into a full hand
    seat: 2
    steps:
      - *blank
      - given: create ferry in hand; create 6 debt in hand
      - do: end_turn
      - do: play ferry
      - expect: count of hand = 6

  - name: Encore plays an action twice
    seat: 2
    steps:
      - *blank
      - given: create encore in hand; create mule_train in hand
      - do: end_turn
      - do: play encore
      - choose: mule_train
      - expect: [count of hand = 6, count of played = 2]

  - name: Encore on Encore plays two actions twice each
    seat: 2
    steps:
      - *blank
      - given: create 2 encore in hand; create runner in hand; create mule_train in hand
      - do: end_turn
      - do: play encore
      - choose: [encore, runner, mule_train]
      - expect: [count of hand = 6, coins of you = 2, buys of you = 3]

  - name: Juggler gives one of three things
    seat: 2
    steps:
      - *blank
      - given: create juggler in hand
      - do: end_turn
      - do: play juggler
      - choose: branch 2
      - expect: [coins of you = 2, no hand]

  - name: Haggler pays for each discard
    seat: 2
    steps:
      - *blank
      - given: create haggler in hand; create 3 debt in hand
      - do: end_turn
      - do: play haggler
      - choose: [debt, debt, done]
      - expect: [coins of you = 3, count of discard = 2]

  - name: Gleaner puts a discard on top
    seat: 2
    steps:
      - *blank
      - given: create gleaner in hand; create ducat in discard
      - do: end_turn
      - do: play gleaner
      - choose: ducat
      - expect: [top of draw is ducat, coins of you = 1]

  - name: Pilot draws three and puts one back
    seat: 2
    steps:
      - *blank
      - given: create pilot in hand; create debt in hand
      - do: end_turn
      - do: play pilot
      - choose: debt
      - expect: [top of draw is debt, count of hand = 3]

  - name: Crier lowers prices for one turn, and never below 0
    seat: 2
    steps:
      - *blank
      - given: create crier in hand; create florin in hand
      - do: end_turn
      - do: play crier
      - expect: cost of stall of debt = 0
      - do: [buy florin, end_turn]
      - expect: cost of stall of florin = 3

  - name: Speculator gains a Penny while any are left
    seat: 2
    steps:
      - *blank
      - given: create runner in hand; create 2 speculator in hand; set stock of stall of penny to 1
      - do: end_turn
      - do: [play runner, play speculator, play speculator]
      - expect: [coins of you = 9, count of penny in discard = 1]

  - name: Busker counts the actions in play
    seat: 2
    steps:
      - *blank
      - given: create runner in hand; create busker in hand
      - do: end_turn
      - do: [play runner, play busker]
      - expect: coins of you = 3

  - name: Patron puts a Ducat on top, and treats the others
    seat: 2
    steps:
      - *blank
      - given: create patron in hand
      - do: end_turn
      - do: play patron
      - expect: [top of draw is ducat, count of hand of opponent = 6]

  - name: Closing Bell counts the empty piles
    seat: 2
    steps:
      - *blank
      - given: create closing_bell in hand; set stock of [stall of debt, stall of ferry] to 0
      - do: end_turn
      - do: play closing_bell
      - expect: [count of hand = 2, coins of you = 2, actions of you = 2]

  - name: Storehouse counts whole dozens of its owner's cards
    steps:
      - given: create storehouse in discard
      - expect: fortune of you = 3
      - do: buy penny
      - expect: tally of you = 4

  - name: Arcade counts its owner's actions, itself included
    steps:
      - given: create 2 arcade in discard; as opponent, create 6 ferry in draw
      - expect: fortune of you = 3
      - given: create ferry in draw
      - expect: fortune of you = 5
