voice-sleep = (deja|dejar) de escuchar [por favor], no escuches [más], (apaga|apagar|desactiva|desactivar) [el] micrófono
voice-wake = empieza a escuchar [por favor], (vuelve|empezar|volver) a escuchar, (enciende|encender|activa|activar) [el] micrófono, despierta
voice-correct = no he dicho, no dije, [no] (quería|quise) decir, [no] eso no es lo que (dije|he dicho)
voice-insist = he dicho, dije
voice-soundalikes = { "" }

voice-prompt = pista, deshacer
voice-lead-ins = el, la, un, una, (ve|ir|vamos) (a|al|a la)
voice-anywhere = mira alrededor, dónde estoy, repite, ayuda (comandos|micrófono|guardado|accesibilidad), (activar|desactivar) (auriculares|pausas largas)
voice-prompt-shoe = busca, sube, baja
voice-prompt-dark = de puntillas
voice-prompt-dawn = de puntillas
voice-prompt-cheese = norte, sur, este, oeste
voice-prompt-building = entrada, cocina, salón, dormitorio, baño, pasillo
voice-menu = reto diario, tutorial, nueva casa
voice-building = [el|un] (recibidor|pasillo|salón|comedor|dormitorio|baño|garaje|jardín), [la|una] (entrada|cocina|sala|habitación)
voice-shoe = busca, sube, baja, acaricia al perro
voice-ask = está (arriba|abajo)
voice-cases = está (arriba|abajo)
voice-escape = [ve al] (norte|sur|este|oeste), escóndete, haz ruido
voice-dark = escucha
voice-dawn = escucha
voice-cheese = (1|2|3|uno|dos|tres) al (norte|sur|este|oeste), espera, huye, lanza un gatito

voice-model = base
voice-proven = base
voice-weights-base = expected: 121, number: 25, unguessed: 0.6
voice-weights-small = { "" }
