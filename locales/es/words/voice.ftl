voice-sleep = (deja|dejar) de escuchar [por favor], no escuches [más], (apaga|apagar|desactiva|desactivar) [el] micrófono
voice-wake = empieza a escuchar [por favor], (vuelve|empezar|volver) a escuchar, (enciende|encender|activa|activar) [el] micrófono, despierta
voice-correct = no he dicho, no dije, [no] (quería|quise) decir, [no] eso no es lo que (dije|he dicho)
voice-insist = he dicho, dije
voice-soundalikes = { "" }

voice-prompt = 7 4 0 9 2 6 1 8 3 5, pista, deshacer
voice-anywhere = mira alrededor, dónde estoy, repite, ayuda (comandos|micrófono|guardado|accesibilidad), (activar|desactivar) (auriculares|pausas largas)
voice-prompt-shoe = busca, sube, baja
voice-prompt-dark = de puntillas
voice-prompt-cheese = norte, sur, este, oeste
voice-menu = reto diario, tutorial
voice-shoe = busca, sube, baja, acaricia al perro
voice-ask = está (arriba|abajo)
voice-escape = [ve al] (norte|sur|este|oeste), escóndete, haz ruido
voice-dark = escucha
voice-cheese = (1|2|3|uno|dos|tres) al (norte|sur|este|oeste), espera, huye, lanza un gatito
