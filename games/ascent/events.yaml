# An event's "about" is its story, and a choice's is what came of it. One with no act can happen in any.

- id: send_off
  name: { en: The foot of the stair, es: Al pie de la escalera }
  tags: placed
  icon: lighthouse
  color: "#f2c66d"
  about:
    en: "The Guild has come to see you off: both of them. The long night is nine days away, the lamp is a mountain overhead, and the budget runs to one thing."
    es: "El Gremio ha venido a despedirte: los dos. Faltan nueve días para la noche larga, la lámpara queda a una montaña de altura y el presupuesto da para una sola cosa."
  choices:
    - name: { en: The petty cash, es: La caja chica }
      effect: gain 80 gold
      about:
        en: “Keep the receipts,” says the treasurer.
        es: «Guarda los recibos», dice la tesorera.
    - name: { en: A last lesson, es: Una última lección }
      effect: upgrade a card
      about:
        en: It is the first lesson again. This time you listen.
        es: Es otra vez la primera. Esta vez la escuchas.
    - name: { en: A lighter pack, es: Una mochila más ligera }
      effect: remove a card
      about:
        en: They promise to keep it for you, and avoid your eye.
        es: Prometen guardártelo, sin mirarte a los ojos.
    - name: { en: The founder’s parcel, es: El paquete de la fundadora }
      effect: lose 8 max health; find a relic
      about:
        en: It is heavier than it looks, and it looks heavy.
        es: Pesa más de lo que parece, y parece pesado.

- id: toll
  name: { en: The toll, es: El peaje }
  act: 1
  icon: crab-claw
  color: "#e8744f"
  about:
    en: A crab sits in the middle of the step beside a saucer of coins. It taps the saucer. Behind it, in the dark, other things tap too.
    es: Un cangrejo ocupa el centro del peldaño junto a un platillo con monedas. Da un golpecito en el platillo. Detrás, a oscuras, suenan más golpecitos.
  choices:
    - name: { en: Pay, es: Pagar }
      effect: costs spend 35 gold; gain 5 max health
      about:
        en: It shows you a dry way up. Your knees will thank it for years.
        es: Te enseña un camino seco. Tus rodillas se lo agradecerán durante años.
    - name: { en: Step over it, es: Pasar por encima }
      effect: drain 4 from you
      about:
        en: It had thought of that.
        es: Ya lo tenía previsto.
    - name: { en: Take the saucer, es: Llevarte el platillo }
      effect: gain 55 gold; provoke rock_pool
      about:
        en: The tapping stops.
        es: Los golpecitos cesan.

- id: salvage
  name: { en: Salvage, es: Restos de naufragio }
  act: 1
  icon: wooden-crate
  color: "#c9975b"
  about:
    en: The wreckers have left four crates on a landing, with the labels soaked off. There is time to open one before they come back. One of them is breathing.
    es: Los raqueros han dejado cuatro cajas en un rellano, con las etiquetas deshechas. Da tiempo a abrir una antes de que vuelvan. Una de ellas respira.
  choices:
    - name: { en: Open a crate, es: Abrir una caja }
      effect: tempt fate
    - name: { en: Take the crowbar instead, es: Llevarte la palanca }
      effect: gain 20 gold
      about:
        en: Good steel. Somebody upstairs will want it.
        es: Buen acero. Alguien la querrá más arriba.
  fates:
    - name: { en: The captain’s effects, es: Los efectos del capitán }
      icon: pirate-hat
      effect: find a relic
      about:
        en: Wrapped in a flag, and bone dry.
        es: Envueltos en una bandera, y bien secos.
    - name: { en: The payroll, es: La nómina }
      icon: two-coins
      effect: gain 70 gold
      about:
        en: Nobody is coming to claim it.
        es: Nadie va a venir a cobrarla.
    - name: { en: Blankets, es: Mantas }
      icon: water-drop
      effect: learn damp
      about:
        en: They have been wet since before you were born. Now so are you.
        es: Llevan mojadas desde antes de que nacieras. Ahora tú también.
    - name: { en: An eel, es: Una anguila }
      icon: eel
      effect: drain 9 from you
      about:
        en: That was the one.
        es: Era esa.

- id: tide_table
  name: { en: The tide table, es: La tabla de mareas }
  act: 1
  icon: waves
  color: "#5fb0f5"
  about:
    en: The next flight is under water. Someone has chalked the tides on the wall, with corrections, and then, lower down, an apology.
    es: El siguiente tramo está bajo el agua. Alguien anotó las mareas con tiza en la pared, con correcciones y, más abajo, una disculpa.
  choices:
    - name: { en: Swim for it, es: Cruzar a nado }
      effect: costs suffer 8; remove a card
      about:
        en: You come up lighter. The sea always keeps something.
        es: Sales con menos peso. El mar siempre se queda algo.
    - name: { en: Wait for low water, es: Esperar a la bajamar }
      effect: restore 14 to you
      about:
        en: The table is wrong by five hours. You sleep through all of them.
        es: La tabla se equivoca en cinco horas. Las duermes todas.
    - name: { en: Wait for a really good tide, es: Esperar una marea buena de verdad }
      effect: restore 35 to you; gain 4 max health; learn barnacle
      about:
        en: You have never been so rested. Something has settled on your elbow.
        es: Nunca habías descansado tanto. Algo se te ha instalado en el codo.

- id: predecessor
  name: { en: Your predecessor, es: Quien vino antes }
  act: 1
  icon: notebook
  color: "#b8a88a"
  about:
    en: She sits against the wall in a Guild coat, and has for some time. Her notebook is open on her knee. The last entry reads, “Nearly there.” This is the eleventh landing of four hundred.
    es: "Está sentada contra la pared con la casaca del Gremio, desde hace bastante. Tiene el cuaderno abierto en la rodilla. La última nota dice: «Ya casi». Es el rellano once de cuatrocientos."
  choices:
    - name: { en: Read it all, es: Leerlo entero }
      effect: pick a rare card; learn dread
      about:
        en: She was better at this than you are. That is the trouble.
        es: Se le daba mejor que a ti. Eso es lo malo.
    - name: { en: Light her lamp, es: Encender su farol }
      effect: costs spend 25 gold; upgrade 2 at random
      about:
        en: It takes your good oil. You can see it behind you for a long way.
        es: Gastas tu mejor aceite. Lo ves a tu espalda durante mucho rato.
    - name: { en: Touch your cap, es: Saludar con la gorra }
      about:
        en: It seems to be enough.
        es: Parece que basta.

- id: oysters
  name: { en: The oyster bed, es: El criadero de ostras }
  act: 1
  icon: oyster-pearl
  color: "#d8d2e8"
  about:
    en: Five oysters the size of doormats, all ajar, all innocent. An arm would just fit.
    es: Cinco ostras como felpudos, todas entreabiertas, todas inocentes. Cabe justo un brazo.
  choices:
    - name: { en: Reach in, es: Meter el brazo }
      tags: again
      effect: costs suffer 2; tempt fate
    - name: { en: Keep your arms, es: Conservar los brazos }
      about:
        en: They close, one after another, like a committee.
        es: Se cierran una tras otra, como un comité.
  fates:
    - name: { en: A pearl, es: Una perla }
      icon: oyster-pearl
      effect: gain 30 gold
      about:
        en: Lopsided, but a pearl.
        es: Torcida, pero perla.
    - name: { en: A black pearl, es: Una perla negra }
      icon: glass-ball
      effect: gain 55 gold
      about:
        en: The oyster looks away.
        es: La ostra mira hacia otro lado.
    - name: { en: A bottle, es: Una botella }
      icon: square-bottle
      effect: find a potion
      about:
        en: It has been working on this one for years.
        es: Llevaba años trabajando en ella.
    - name: { en: Lunch, es: El almuerzo }
      icon: oyster
      effect: restore 10 to you
      about:
        en: It wants lemon.
        es: Le falta limón.
    - name: { en: Snap, es: Chas }
      icon: wolf-trap
      effect: drain 8 from you; close the scene
      about:
        en: The rest shut in sympathy.
        es: Las demás se cierran por solidaridad.

- id: enquiries
  name: { en: Enquiries, es: Ventanilla }
  act: 2
  icon: stamper
  color: "#d6a04f"
  about:
    en: A brass clerk raises its shutter. It has had no enquiries for sixty years and has used the time to devise more forms.
    es: Un escribiente de latón sube la persiana. Lleva sesenta años sin consultas y ha aprovechado para idear más impresos.
  choices:
    - name: { en: "Form 9, Disposal", es: "Impreso 9: Bajas" }
      effect: costs spend 45 gold; remove a card
      about:
        en: It is stamped three times and ceases to have existed.
        es: Lo sella tres veces y deja de haber existido.
    - name: { en: "Form 12, Advance on wages", es: "Impreso 12: Anticipos" }
      effect: gain 160 gold; learn debt
      about:
        en: The small print goes on round the back, and down the stairs.
        es: La letra pequeña sigue por detrás, y escaleras abajo.
    - name: { en: Take a number, es: Pedir turno }
      effect: restore 8 to you
      about:
        en: You are number two. You have a good long sit.
        es: Tienes el dos. Descansas un buen rato.

- id: lathe
  name: { en: The lathe, es: El torno }
  act: 2
  icon: circular-saw
  color: "#aab4c2"
  about:
    en: It is still turning, and true to a hair. The guard has been taken off by someone who, to judge by the glove, regretted it.
    es: Sigue girando, exacto al milímetro. Alguien le quitó la protección y, a juzgar por el guante, se arrepintió.
  choices:
    - name: { en: Put an edge on something, es: Afilar algo }
      tags: again
      effect: costs suffer 9; costs upgrade a card
      about:
        en: Beautiful work. You count your fingers, and consider another.
        es: Un trabajo precioso. Te cuentas los dedos y piensas en repetir.
    - name: { en: Switch it off, es: Apagarlo }
      about:
        en: The quiet goes all the way down.
        es: El silencio llega hasta abajo.

- id: pattern_shop
  name: { en: The pattern shop, es: El taller de moldes }
  act: 2
  icon: foundry-bucket
  color: "#f08a4b"
  about:
    en: Every part of the lighthouse was cast here, and the sand is still warm. A sign says NO PRIVATE JOBS, above a slot for coins.
    es: Aquí se fundió cada pieza del faro, y la arena sigue tibia. Un cartel dice NADA DE ENCARGOS PARTICULARES, sobre una ranura para monedas.
  choices:
    - name: { en: Cast a spare, es: Fundir un repuesto }
      effect: costs spend 40 gold; duplicate a card
      about:
        en: It has even copied the dent.
        es: Ha copiado hasta la abolladura.
    - name: { en: Melt something down, es: Refundir algo }
      effect: transform a card
      about:
        en: You had not known that there was one of those in it.
        es: No sabías que llevara eso dentro.
    - name: { en: Obey the sign, es: Obedecer el cartel }
      about:
        en: The sign has never been so happy.
        es: El cartel nunca fue tan feliz.

- id: service_lift
  name: { en: The service lift, es: El montacargas }
  act: 2
  icon: elevator
  color: "#b9a56b"
  about:
    en: Four levers, and four clean patches where the labels were. The stairs are just there, of course. So many of them.
    es: Cuatro palancas y cuatro marcas limpias donde hubo etiquetas. La escalera está ahí mismo, claro. Toda ella.
  choices:
    - name: { en: Pull a lever, es: Tirar de una palanca }
      effect: tempt fate
    - name: { en: Take the stairs, es: Subir a pie }
      effect: gain 2 max health
      about:
        en: It is good for you. You resent that.
        es: Te sienta bien. Eso te fastidia.
  fates:
    - name: { en: Pantry, es: Despensa }
      icon: opened-food-can
      effect: restore 25 to you; gain 3 max health
      about:
        en: Tinned peaches, to the ceiling.
        es: Melocotón en almíbar hasta el techo.
    - name: { en: Strongroom, es: Cámara }
      icon: locked-chest
      effect: find a relic
      about:
        en: They locked the door and forgot the lift.
        es: Cerraron la puerta y se olvidaron del montacargas.
    - name: { en: Scrap chute, es: Vertedero }
      icon: falling
      effect: drain 12 from you; remove a card
      about:
        en: Not all of you arrives.
        es: No llega todo lo que salió.
    - name: { en: Staff room, es: Sala de personal }
      icon: vintage-robot
      effect: provoke night_shift
      about:
        en: Everyone looks up.
        es: Todos levantan la vista.

- id: tea_break
  name: { en: Tea break, es: La hora del té }
  act: 2
  icon: teapot
  color: "#9fc79a"
  about:
    en: Three tin keepers sit round a pot, run down in the middle of a joke. There is a fourth chair. The spoons are silver.
    es: Tres fareros de hojalata rodean una tetera, sin cuerda a mitad de un chiste. Hay una cuarta silla. Las cucharillas son de plata.
  choices:
    - name: { en: Sit with them, es: Sentarte con ellos }
      effect: restore 18 to you
      about:
        en: The best company that you have had all week.
        es: La mejor compañía de toda la semana.
    - name: { en: Wind them up, es: Darles cuerda }
      effect: costs suffer 6; pick a card; find a potion
      about:
        en: “…and the bishop says, not with that wick!” They slap your back, hard, and tell you all they know.
        es: "«…y dice el obispo: ¡con esa mecha no!». Te palmean la espalda, fuerte, y te cuentan todo lo que saben."
    - name: { en: Pocket the spoons, es: Guardarte las cucharillas }
      effect: gain 75 gold; provoke mice
      about:
        en: Something in the sugar bowl has seen you.
        es: Algo te ha visto desde el azucarero.

- id: cloakroom
  name: { en: The cloakroom, es: El guardarropa }
  act: 3
  icon: hanger
  color: "#cbbfae"
  about:
    en: Two hundred hooks, two hundred sets of buttons on the floor. The moths are polite about it. They only wonder whether you are carrying anything that you could do without.
    es: Doscientas perchas y doscientos juegos de botones en el suelo. Las polillas son muy correctas. Solo se preguntan si llevas algo que te sobre.
  choices:
    - name: { en: Offer a mouthful, es: Ofrecer un bocado }
      effect: costs spend 30 gold; remove a card
      about:
        en: They eat the purse as well, as a garnish.
        es: Se comen también la bolsa, de guarnición.
    - name: { en: Hand over your coat, es: Entregar la casaca }
      effect: lose 9 max health; remove 2 cards
      about:
        en: You feel light, free and extremely cold.
        es: Sientes ligereza, libertad y muchísimo frío.
    - name: { en: Gather the buttons, es: Recoger los botones }
      effect: gain 35 gold
      about:
        en: Guild brass. You try not to count them.
        es: Latón del Gremio. Procuras no contarlos.

- id: conductor
  name: { en: The conductor, es: El pararrayos }
  act: 3
  icon: lightning-tree
  color: "#8fb6ff"
  about:
    en: A copper strap as wide as a road runs up into the cloud. Your hair is already pointing at it.
    es: Una cinta de cobre ancha como un camino sube hasta la nube. Tu pelo ya la está señalando.
  choices:
    - name: { en: Hold your tools to it, es: Arrimar las herramientas }
      effect: costs suffer 16; upgrade 4 at random
      about:
        en: When you can see again, everything has an edge.
        es: Cuando vuelves a ver, todo tiene filo.
    - name: { en: Hold out a bottle, es: Arrimar una botella }
      effect: costs suffer 4; find 2 potions
      about:
        en: The cork will not stop humming.
        es: El corcho no deja de zumbar.
    - name: { en: Go the long way, es: Dar un rodeo }
      about:
        en: It strikes where you would have been, twice, to make the point.
        es: Cae donde habrías estado, dos veces, para que conste.

- id: lit_window
  name: { en: A lit window, es: Una ventana encendida }
  act: 3
  icon: window
  color: "#ffd98a"
  about:
    en: It is your own kitchen, with the kettle on and somebody moving about. It is forty feet out from the gallery rail, on nothing.
    es: Es tu propia cocina, con la tetera al fuego y alguien trajinando. Está a doce metros de la barandilla, sobre la nada.
  choices:
    - name: { en: Go in for a while, es: Entrar un rato }
      effect: restore 45 to you; learn vertigo
      about:
        en: It is lovely. On the way back you look down.
        es: Se está de maravilla. A la vuelta miras abajo.
    - name: { en: Put it out, es: Apagarla }
      effect: find a relic; drain 6 from you; provoke two_lights
      about:
        en: It stops being your kitchen.
        es: Deja de ser tu cocina.
    - name: { en: Keep climbing, es: Seguir subiendo }
      about:
        en: You never had curtains that nice.
        es: Nunca tuviste unas cortinas tan bonitas.

- id: glazier
  name: { en: The glazier, es: La vidriera }
  act: 3
  icon: crystal-shine
  color: "#a9dff2"
  about:
    en: "She hangs outside in a cradle, replacing panes as fast as the storm breaks them. “Steady work,” she says. She takes gold, or breath: good glass needs a lot of both."
    es: "Cuelga por fuera en un andamio y repone cristales al ritmo al que los rompe la tormenta. «Trabajo fijo», dice. Cobra en oro o en aliento: el buen vidrio pide mucho de ambos."
  choices:
    - name: { en: Pay in gold, es: Pagar en oro }
      effect: costs spend 110 gold; find a relic
      about:
        en: She found it in a gutter, a mile up.
        es: Lo encontró en un canalón, a un kilómetro del suelo.
    - name: { en: Pay in breath, es: Pagar en aliento }
      effect: lose 7 max health; pick a rare card
      about:
        en: You blow until you see stars. She keeps the stars.
        es: Soplas hasta ver las estrellas. Ella se queda las estrellas.
    - name: { en: Hold the putty, es: Sujetar la masilla }
      effect: gain 25 gold
      about:
        en: Union rates.
        es: Tarifa de convenio.

- id: barometer
  name: { en: The barometer, es: El barómetro }
  act: 3
  icon: speedometer
  color: "#c7b27a"
  about:
    en: Up here it does not foretell the weather so much as order it. The needle is stuck. It is asking to be tapped.
    es: "Aquí arriba no anuncia el tiempo: lo encarga. La aguja está atascada. Pide a gritos un golpecito."
  choices:
    - name: { en: Tap it, es: Darle un golpecito }
      effect: tempt fate
    - name: { en: Drain the quicksilver, es: Sacarle el azogue }
      effect: costs suffer 5; gain 60 gold
      about:
        en: There will be no more weather on this floor.
        es: En este piso ya no habrá tiempo.
    - name: { en: Leave well alone, es: No tocar nada }
      about:
        en: It takes all your training.
        es: Necesitas todo tu oficio.
  fates:
    - name: { en: Set fair, es: Buen tiempo }
      icon: sun
      effect: restore 30 to you
      about:
        en: Ten minutes of June.
        es: Diez minutos de junio.
    - name: { en: Change, es: Variable }
      icon: windsock
      effect: upgrade 2 at random
      about:
        en: The wind goes through your pack and leaves it tidier.
        es: El viento te revuelve la mochila y la deja más ordenada.
    - name: { en: Stormy, es: Tempestad }
      icon: lightning-storm
      effect: drain 14 from you
      about:
        en: Indoors, too.
        es: También bajo techo.

- id: cat
  name: { en: The lighthouse cat, es: La gata del faro }
  icon: cat
  color: "#e0b080"
  about:
    en: She is dry, fat and unsurprised. Evidently there is another way to live here. She looks at you, then at a gap in the wall.
    es: Está seca, gorda y nada sorprendida. Es evidente que aquí se puede vivir de otra manera. Te mira, y luego mira un hueco en la pared.
  choices:
    - name: { en: Follow her, es: Seguirla }
      effect: costs suffer 3; tempt fate
    - name: { en: Be sat on, es: Hacer de cojín }
      effect: restore 10 to you
      about:
        en: You are not able to leave for some time.
        es: Tardas un buen rato en poder irte.
  fates:
    - name: { en: Her hoard, es: Su tesoro }
      icon: open-treasure-chest
      effect: find a relic
      about:
        en: Under eleven corks and a glove.
        es: Bajo once corchos y un guante.
    - name: { en: Her other owner, es: Su otro dueño }
      icon: two-coins
      effect: gain 45 gold
      about:
        en: He has no more use for his wages.
        es: Ya no necesita la paga.
    - name: { en: A wall, es: Una pared }
      icon: brick-wall
      about:
        en: She wanted to look at it with someone.
        es: Quería mirarla con alguien.

- id: basket
  name: { en: The basket, es: La cesta }
  icon: basket
  color: "#d9b779"
  about:
    en: A basket jerks up past the window on a very long rope. The note says, “Guild here. How is it going? Reply by basket.”
    es: "Una cesta sube a tirones ante la ventana, al final de una cuerda larguísima. La nota dice: «Aquí el Gremio. ¿Qué tal va? Responde por cesta»."
  choices:
    - name: { en: Send your wages home, es: Mandar la paga a casa }
      effect: costs spend 70 gold; gain 9 max health
      about:
        en: A scarf comes back. It is hideous, and you never take it off.
        es: Vuelve una bufanda. Es horrible y ya no te la quitas.
    - name: { en: Ask for advice, es: Pedir consejo }
      effect: pick a card
      about:
        en: They disagree, and send all three opinions.
        es: No se ponen de acuerdo y mandan las tres opiniones.
    - name: { en: Claim expenses, es: Pasar los gastos }
      effect: gain 35 gold
      about:
        en: They query the candles.
        es: Te discuten las velas.

- id: apprentice
  name: { en: Going down, es: De bajada }
  icon: hood
  color: "#a8c0a0"
  about:
    en: An apprentice is coming the other way, with no eyebrows. “I’ve been thinking,” he says, “about baking.” It is a long way to the bottom, and he has nothing in his hands.
    es: Baja un aprendiz sin cejas. «He estado pensando», dice, «en la panadería». Queda mucho hasta abajo y lleva las manos vacías.
  choices:
    - name: { en: "See him safe, and equip him", es: Acompañarlo y equiparlo }
      effect: costs suffer 7; remove a card
      about:
        en: He promises to name a loaf after you.
        es: Promete ponerle tu nombre a una hogaza.
    - name: { en: Ask what went wrong, es: Preguntar qué salió mal }
      effect: upgrade 1 at random
      about:
        en: You make a note never to do that.
        es: Apuntas no hacer eso jamás.
    - name: { en: Buy his flask, es: Comprarle la petaca }
      effect: costs spend 15 gold; costs find a potion
      about:
        en: He does not say whether it was to blame.
        es: No aclara si tuvo la culpa.

# The fixed scenes. The library gives them their choices.

- id: campsite
  name: { en: A keeper’s alcove, es: El rincón de un farero }
  about:
    en: A bunk, a bench, and a stove that still draws. There is oil enough to sleep by or to work by.
    es: Un catre, un banco y una estufa que aún tira. Hay aceite para dormir o para trabajar.

- id: chest
  name: { en: A Guild locker, es: Una taquilla del Gremio }
  about:
    en: “For the use of whoever gets this far.” The seal has never been broken.
    es: «Para uso de quien llegue hasta aquí». El precinto está intacto.
