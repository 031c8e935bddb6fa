# The steps of a turn, in order.
untap_step: { name: { en: Untap, es: Enderezar }, icon: clockwise-rotation }
upkeep: { name: { en: Upkeep, es: Mantenimiento }, icon: sunrise }
draw_step: { name: { en: Draw, es: Robo }, icon: card-draw }
first_main: { name: { en: Main phase, es: Fase principal }, icon: quill-ink }
attackers_step: { name: { en: Attackers, es: Atacantes }, icon: broadsword }
blockers_step: { name: { en: Blockers, es: Bloqueadores }, icon: shield }
damage_step: { name: { en: Damage, es: Daño }, icon: crossed-swords }
second_main: { name: { en: Second main, es: 2.ª principal }, icon: quill-ink }
end_step: { name: { en: End, es: Final }, icon: sunset }
cleanup: { name: { en: Cleanup, es: Limpieza }, icon: broom }
