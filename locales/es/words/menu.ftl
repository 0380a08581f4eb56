### Spanish, written by a language model. Corrections from native speakers are welcome.

verb-play = (elegir|elige|elegí|elija|elijo), esco(ger|ge|ja|jo|jamos), seleccion(ar|a|e), abr(ir|e|a),
    (probar|prueba|pruebe|pruebo|probemos|probá), (ir|ve|vaya|voy|vamos|vayamos)
verb-help = qué es esto
verb-examine = (cuéntame|dime|háblame|saber) más (de|del|sobre), más (información|detalles) (de|del|sobre)

noun-shoe = zapato, (busca|buscar|encuentra) zapato, perro, primer juego, (encontrar|busco) zapato
noun-escape = huida, huida de (Sarah|Sara), escape, Sarah, Sara, segundo juego
noun-cheese = queso, (roba|robar) queso, ratas, tercer juego, rata

noun-clues = pistas, modo [de|con] pistas
noun-classic = clásico, modo clásico
noun-hunted = acecho, modo acecho, persecución
noun-ask = interrogatorio, modo interrogatorio
noun-dark = apagón, modo apagón
noun-easy = fácil, modo fácil
noun-normal = modo normal, intermedio
noun-hard = difícil, modo difícil
noun-campaign = campaña, modo campaña, modo historia
noun-district = modo barrio, barrio
noun-cases = casos, modo casos, expediente zapato
noun-hide = cómplice, modo cómplice, modo escondite, (esconder|esconde) zapato [para amigo], modo esconder
noun-dawn = amanecer, modo amanecer, primera luz
noun-puzzles = acertijos, modo (acertijos|acertijo), puzles, brigada (de|del) queso
noun-daily = reto diario, reto, diario, reto (del día|de hoy)
noun-house = casa

filler = modo
verb-houses = casas
verb-house = casa
