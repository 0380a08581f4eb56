### Spanish, written by a language model. Corrections from native speakers are welcome.

pronunciations = Kahlua: Kalúa, Bailey: Beili, By Ear: Bai Íar, baguette: baguet, Dudley: Dadli, Ziggy: Sigui, Gizmo: Guismo, Waldo: Ualdo, Fifi: Fifí, Lulu: Lulú, Oscar: Óscar, Sarah: Sara, Enter: Énter, limburger: limbúrguer, fondue: fondí

prompt = Tú:
typed = { $words }
quoted = «{ $words }»
key-space = espacio
plan-legend = Estás en la habitación marcada con asteriscos.

first-run-speaking = Si también habla tu lector de pantalla, di «desactivar voz»; con «activar voz» vuelvo a hablar.
first-run-silent = No hablaré, por si usas un lector de pantalla; di «activar voz» para oírme.
menu-title = By Ear: tres juegos para jugar de oído.
menu-name = By Ear.
menu-game = { $number }, { $label }: { $blurb }.
menu-item = { $number }, { $label }.
menu-mode = { $number }, { $about }
menu-others = «Continuar» enumera las demás.
menu-tutorial = ¿Es tu primera vez? Empieza por { $number }, el tutorial.
menu-daily-waiting = { $number }, el reto de hoy, te espera.
menu-modes = Para sus modos: { $numbers }.
menu-whose-modes = ¿Los modos de qué juego?
menu-prompt = Enter elige lo primero.
menu-prompt-new = Elige por nombre o número, o avanza con la flecha abajo. Enter empieza { $game }.
menu-choice-modes = modos de { $game }
menu-choice-houses = casas
menu-choice-tutorial = tutorial
menu-choice-continue = continuar { $work }
first-round = Elige un número, o dilo a tu manera. Siempre tienes «ayuda» y «tutorial».
    .brief = Prueba «ayuda» o «tutorial».
modes = Los modos de { $game } son { $modes }.
no-round = Primero elige un juego.
round-over = Esta partida ha terminado.

option = { $number } { $label }
options = Opciones: { $options }.
options-others = También: { $options }.
choice-quit = abandonar
choice-yes = sí
choice-no = no
choice-play-again = jugar de nuevo
choice-mode = modo { $mode }
choice-game-mode = { $game } en modo { $mode }
choice-menu = menú
no-such-option = Aquí no hay opción { $number }.

corrected = Entiendo «{ $words }».
    .brief = «{ $words }».
did-you-mean = ¿Quieres decir «{ $command }»?
which = ¿Cuál: { $options }?
what-place = ¿Adónde?
what-thing = ¿Qué cosa?
unknown-word = No conozco «{ $words }».
unknown-object = Entiendo «{ $verb }», pero no «{ $words }».
wrong-object = «{ $verb }» no encaja con «{ $words }».
remark = No lo he tomado como una orden.
not-understood = No encuentro ninguna orden ahí.
try-options = Prueba { $options }.
negated = De acuerdo, no lo hago.
said-before = Solo puedo decirte esto: { $words }.
not-here = No encuentro «{ $words }» por aquí.
nothing-left = Entonces no queda nada.
no-question = No había preguntado nada.
say-which = Dime cuál.
declined = De acuerdo.
empty-line = Te escucho. Prueba «opciones» o «ayuda».
chain-stopped = Me salto el resto de la línea.
chain-too-long = Son más de { $most } órdenes en una línea, así que no cumplo ninguna.
line-too-long = Esa línea pasa de { $most } caracteres, así que no la leo.
line-not-unicode = Esa línea no está en Unicode, así que no la leo. Guarda el archivo como UTF-8, o pon la terminal en UTF-8.

waited = Esperas. Nada cambia, y no cuesta nada.
hushed = Me callo.
nothing-to-do-again = Aún no hay nada que hacer otra vez. Con «repetir» oyes la última respuesta.
review = { $back } atrás:
review-end = Hasta ahí llega mi memoria.
spell-what = Di «deletrear» y luego la palabra.
spell-unknown = No he dicho nada parecido a «{ $word }».
spelled = { $word }: { $letters }.
undone = Deshecho: «{ $command }».
nothing-to-undo = No hay nada que deshacer.
undo-brings-back = Con «deshacer» vuelves a la partida que dejaste.

help = También puedes decir «pista», «repetir», «deshacer» o «ajustes». Hay más en «ayuda comandos», «ayuda accesibilidad» y «ayuda guardado».
    .brief = Más: «ayuda comandos».
help-commands = Preguntas gratis: mirar, opciones, salidas, inventario, estado, objetivo, pista, mapa y examinar algo. Para escuchar: repetir, repasar, deletrear, más rápido, más lento. Para la partida: otra vez, deshacer, continuar, reiniciar, revancha, tutorial, récords, cuaderno, historia, reto diario, compartir, menú, pausa, abandonar. Une las órdenes con «y» o «luego».
help-accessibility = Cualquier tecla calla la voz. Cámbiala con «más rápido», «más lento», «más alto», «más bajo», «más agudo», «más grave» y «otra voz». Con lector de pantalla, di «activar lector», y «activar teclado simple» si lee dos veces lo que escribes. «Breve» acorta las respuestas, «eco palabras» lee lo que escribes y «activar modo suave» suaviza los sustos. Todos los juegos se ganan solo con números. Además: «alias», «transcripción», «aprender los sonidos», «ayuda micrófono» y «ajustes». Probado con Orca, pero aún no con NVDA, JAWS, VoiceOver ni braille.
help-saving = Se guarda cada turno, y cada modo conserva su partida: con «continuar» vuelves a una. Con «pausa» sales, y con «abandonar» la pierdes. «Guardar» y «cargar» admiten un nombre, «partidas» te dice cuáles tienes y «borrar partida» quita una. «Copia de seguridad» lo pone todo en un archivo, y «restaurar» lo trae.
help-building = «Nueva casa» construye un hogar con tus respuestas, habitación por habitación, y con «mis casas» juegas en una. También puedes editar, renombrar o borrar una casa por su nombre.
help-dailies = «Reto diario» es una ronda nueva cada día, igual para todos. Cuenta tu primer intento, y «compartir» pone el resultado en palabras. «El reto de ayer» es por diversión.
help-scoring = Menos es mejor: segundos, movimientos o turnos. Solo puntúa una ronda nueva, ganada sin deshacer ni cargar. «Récords» te dice tus mejores marcas.
help-hints = «Pista» es gratis. La primera es un empujón, la segunda dice más, y la tercera nombra una jugada, que haces con «sí».
help-easiest = Busca el zapato es el más fácil, y el mejor para empezar: no se puede perder. Cada juego tiene su «tutorial».
help-hardest = Lo más difícil es Roba el queso en modo difícil. Lo que más asusta, La huida de Sarah en modo apagón.
help-length = Casi todas las rondas llevan unas decenas de órdenes, y la campaña son cinco seguidas. Cada turno se guarda, así que puedes decir «pausa» cuando quieras.
help-credits = By Ear es software libre, con licencia MIT. Su código, sus textos y sus traducciones los escribieron modelos de lenguaje.
help-differences = Busca el zapato es una búsqueda tranquila con un perro. La huida de Sarah es suspense: buscas tu camino y evitas el suyo. Roba el queso es táctica en una cuadrícula, con dados.
help-too-hard = Con tres veces «pista» tienes la jugada, «deshacer» anula una, y «tutorial» es una ronda de práctica.

tutorial-start = Una partida de práctica de { $game }. Para dejarla, di «salir del tutorial».
tutorial-not-yet = Eso sirve en una partida de verdad. Por ahora:
tutorial-left = Fin de la práctica.
tutorial-done = Práctica completada. Ahora, en serio.
no-tutorial = No hay ninguna práctica que dejar. Di «tutorial» para empezar una.

resume = Tu partida te espera: { $round }. ¿Seguimos? 1 sí, 2 no.
quit-question = ¿Abandonas la partida? 1 sí, 2 no. O di «pausa» para seguir más tarde.
    .brief = ¿Abandonas? 1 sí, 2 no.
leave-unkept = No puedo guardar { $work }. ¿Lo dejas de todos modos? 1 sí, 2 no.
kept = La partida que dejas queda guardada; con «continuar» vuelves a ella.
    .brief = Tu partida queda guardada.
paused = Tu partida queda guardada. ¡Hasta pronto!
paused-unkept = ¡Adiós! Esta partida no queda guardada.
goodbye = ¡Adiós, y gracias por jugar!
autosave-failing = La partida continúa, y seguiré intentando guardarla.

saved = Partida guardada como «{ $name }».
loaded = Partida «{ $name }» cargada: { $round }.
overwrite = Ya hay una partida llamada «{ $name }». ¿La reemplazo? 1 sí, 2 no.
nothing-to-save = No hay ninguna partida en curso que guardar.
name-too-long = El nombre de una partida admite { $most } caracteres como máximo.
choose-another-name = Guárdala con otro nombre, por favor.
no-such-save = No hay ninguna partida llamada «{ $name }».
no-saves = Aún no tienes partidas guardadas. Di «guardar», con un nombre si quieres.
saves = { $count ->
        [one] Una partida guardada: { $names }.
       *[other] { $count } partidas guardadas, desde la más reciente: { $names }.
    }
saves-which = { $verb ->
        [delete-save] ¿Cuál borro?
        [download-save] ¿Cuál descargo?
       *[load] Di un número para cargar una.
    }

seed = Semilla { $seed }.
score-first = ¡Es tu mejor marca hasta ahora!
score-beaten = ¡Nuevo récord! El anterior era de { $best }.
score-stands = Tu récord es de { $best }, y tu promedio reciente, de { $average }.
score-entry = { $game } en modo { $mode }: récord, { $best }; promedio reciente, { $average }.
no-scores = Aún no hay récords. Gana una partida y tendrás el primero.
scores-unknown = El archivo también tiene récords de «{ $name }», que no es un juego y modo que yo conozca.
unranked = Solo puntúan las partidas nuevas, sin deshacer ni cargar.

file-unread = No puedo usar { $file }: { $cause }. Lo dejo como está.
file-unwritten = No puedo escribir { $file }: { $cause }.
cause-cut-short = está vacío o incompleto
cause-syntax = está dañado en la línea { $line }
cause-not-unicode = la línea { $line } no está en Unicode, así que guarda el archivo como UTF-8
cause-repeated = la línea { $line } repite otra anterior, así que borra una de las dos
cause-impossible-at = la línea { $line } contiene algo que el juego nunca escribió
cause-misnamed = su nombre debe terminar en .ftl, una sola vez
cause-misplaced = debe estar en la propia carpeta del idioma, o en la subcarpeta llamada words
cause-no-translation = no contiene ningún archivo .ftl
cause-folder-too-large = con él, la traducción ocupa más de { $megabytes } megabyte
cause-impossible = contiene algo que el juego nunca escribió
cause-two-modes = se contradice: nombra un modo y contiene otro
cause-two-options = se contradice sobre «{ $name }»
cause-two-seeds = se contradice: nombra una semilla y contiene otra
cause-foreign = es otro tipo de archivo
cause-newer = viene de un By Ear más nuevo, así que toca actualizar
cause-too-large = ocupa más de { $megabytes ->
        [one] un megabyte
       *[other] { $megabytes } megabytes
    }
cause-missing = ese archivo no existe
cause-too-many = contiene más de { $most } partidas y casas
cause-disk-full = el disco está lleno
cause-forbidden = está protegido o es de solo lectura
cause-not-a-file = es una carpeta o un dispositivo, no un archivo
cause-no-folder = no se puede crear su carpeta
cause-system = el sistema dice «{ $words }»
settings-wrong-value = En { $file }, línea { $line }, «{ $key }» debe ser { $allowed }. Uso el valor predeterminado.
settings-unknown-key = En { $file }, línea { $line }, no conozco el ajuste «{ $key }».
settings-table = una tabla de nombres y textos
settings-text = un texto entre comillas
settings-unread = Solo puedo usar parte de { $file }: { $cause }.
settings-repeated = En { $file }, línea { $line }, «{ $key }» aparece por segunda vez. Uso ese valor.
settings-alias-unused = En { $file }, línea { $line }, no puedo usar el alias «{ $key }». { $why }
settings-more-faults = { $count ->
        [one] Después hay un fallo más.
       *[other] Después hay { $count } fallos más.
    }
translation-fault = En { $file }, línea { $line }, { $problem }.
translation-faults = Falta parte de una traducción. { $fault } Para ver la lista completa, ejecuta: by-ear languages check { $folder }

settings = Ajustes: idioma { $language }, { $settings }. Para cambiar uno, di su nombre y un valor, como «velocidad 70».
# A setting's .takes is the form of its value: "voz activada", but "sonido activado" and "velocidad 70".
setting-state = { $setting } { FORM($setting, "takes") ->
        [feminine] { FORM($value, "feminine") }
       *[plain] { $value }
    }
setting-changed = { $state }.
setting-at-limit = { $state }. No da para más.
setting-choices = { $state }. El valor puede ser { $allowed }.
number-between = un número de { $least } a { $most }
speech-off-advice = Si usas un lector de pantalla, «activar lector» adapta el texto a él.
reader-on-advice = Ahora habla tu lector; «activar voz» añade la mía.
setting-speech = voz
    .takes = feminine
setting-rate = velocidad
    .takes = plain
setting-pitch = tono
    .takes = plain
setting-volume = volumen
    .takes = plain
setting-verbosity = detalle
    .takes = plain
setting-echo = eco
    .takes = plain
setting-screen-reader = lector de pantalla
    .takes = plain
setting-plain-input = teclado simple
    .takes = plain
setting-sound = sonido
    .takes = plain
setting-sound-volume = volumen de efectos
    .takes = plain
setting-ambience = ambiente
    .takes = plain
setting-ambience-volume = volumen del ambiente
    .takes = plain
setting-mono = mono
    .takes = plain
setting-gentle = modo suave
    .takes = plain
setting-colour = color
    .takes = plain
setting-width = ancho
    .takes = plain
value-auto = automático
    .feminine = automática
value-on = activado
    .feminine = activada
value-off = desactivado
    .feminine = desactivada
value-brief = breve
value-normal = normal
value-full = completo
value-letters = letras
value-words = palabras
voice = Voz { $number } de { $count }: { $name }.
voice-default = la habitual
voices = Voces: { $voices }. Esta es la { $current }. Di «voz» y un número o un nombre.
no-such-voice = No tengo ninguna voz llamada «{ $name }».
no-other-voice = No hay otra voz que elegir. La voz debe estar activada, y tiene que haber más de una instalada.
languages = Di «idioma» y luego { $names }.
language-changed = Ahora hablo { $name }.
transcript-on = Escribo la transcripción en { $file }
transcript-off = Transcripción desactivada.

alias-how = Para crear un alias, di «alias», una palabra y una orden, como en «alias k ir cocina». Con «borrar alias k» lo quitas.
alias-made = Ahora «{ $word }» significa «{ $meaning }».
alias-removed = «{ $word }» ya no es un alias.
alias-entry = «{ $word }» para «{ $meaning }»
aliases = Tus alias: { $aliases }.
alias-reserved = Vas a necesitar «{ $word }» tal como es. Elige otra palabra.
alias-meaningless = Aquí «{ $meaning }» no es una orden, así que no creo el alias.
alias-limits = Puedes tener { $count } alias, de hasta { $length } letras cada uno.
alias-one-word = Un alias es una sola palabra.

keys-on = Con Escape vuelves a escribir, y el signo de interrogación repite esto.
keys-off = Teclas directas desactivadas. Escribe tus órdenes.
keys-not-here = Las teclas directas son para la cuadrícula de Roba el queso, durante una partida.
keys-need-terminal = Las teclas directas necesitan una terminal.
keys-aim-cleared = Movimiento cancelado.
keys-unknown = Esa tecla no hace nada. El signo de interrogación te dice cuáles sirven.

tour-start = Para oír cada sonido, pulsa Enter o di «siguiente». Con «basta» paramos.
tour-needs-sound = El sonido está desactivado. Di primero «activar sonido».
tour-sides = Una rata al oeste, a tu izquierda, y luego al este.
tour-pitch = Al norte, más agudo, y luego al sur, más grave.
tour-far = Cerca, y luego lejos.
tour-walls = Pasos en tu habitación, y luego tras las paredes.
tour-storeys = Pasos arriba, finos, y luego abajo, sordos.
tour-done = Ya están todos. Cada juego tiene su propio recorrido.
sound-dog = El perro.
sound-bark = Un ladrido. Uno es sí, y dos son no.
sound-heart = Un corazón.
sound-squeak = Un juguete pisado.
sound-steps-on-wood = Pasos sobre madera.
sound-steps-on-tile = Pasos sobre baldosas.
sound-steps-on-carpet = Pasos sobre alfombra.
sound-steps-on-stone = Pasos sobre piedra.
sound-steps-on-grass = Pasos sobre césped.
sound-stairs = La escalera.
sound-shoe = El zapato.
sound-item = Algo que recoges.
sound-his-footsteps = Los pasos de él.
sound-door = Una puerta.
sound-scrape = Un mueble que alguien arrastra.
sound-rattle = El ruido que haces para atraerlo.
sound-timer = El temporizador.
sound-gust = La tormenta, que tapa un ruido.
sound-rat = Una rata.
sound-cheese = Queso.
sound-bite = Un mordisco.
sound-lid = La tapa.
sound-smell = El Tufo Fatal.
sound-sealed = Una bolsa sellada.
sound-torn = Una bolsa rota.
sound-kitty = Un gatito.
sound-drain = Una alcantarilla que traquetea.
sound-king = El Rey Rata.
sound-win = Una victoria.
sound-heartbeat = Tu corazón. Late cuando el peligro está cerca.
sound-refusal = Algo que no se puede hacer.

speech-no-service = No encuentro un servicio de voz, así que sigo con texto. { $system ->
        [linux] Instala speech-dispatcher y speech-dispatcher-espeak-ng, o reinicia Speech Dispatcher si ya lo tienes.
       *[other] Añade una voz en los ajustes de voz del sistema.
    }
speech-no-audio = La voz no llega a ningún dispositivo de audio, así que sigo con texto. { $system ->
        [linux] Comprueba que PulseAudio o PipeWire esté en marcha, y reinicia Speech Dispatcher.
       *[other] Revisa la salida de sonido del sistema.
    }
speech-stopped = El servicio de voz ya no responde, así que sigo con texto hasta que vuelva. { $system ->
        [linux] Prueba a reiniciar Speech Dispatcher.
       *[other] Prueba a reiniciar el juego.
    }
speech-no-voice = No hay voz para el idioma «{ $tag }», así que lo lee otra. Instala una en los ajustes de voz del sistema.
speech-no-such-voice = No tengo ninguna voz llamada «{ $name }» para este idioma, así que uso la habitual. Di «voces» para oír cuáles hay.

quip-hello = ¡Hola! Di «opciones» para oír qué puedes hacer.
quip-thanks = De nada.
quip-patience = Tómate tu tiempo.
quip-swear = Lo sé, lo sé. ¿Te vendría bien una «pista»?
quip-xyzzy = Una voz cavernosa dice: «Se equivoca de cueva».
quip-sing = Tarareas un poco. Quien canta, su mal espanta.
quip-jump = Saltas, y aterrizas en el mismo lugar.
quip-sleep = No es hora de siestas.
quip-eat = No es momento de meriendas.
quip-smell = Tu nariz no tiene novedades.
quip-listen = Escuchas. Más que nada, se me oye a mí.
quip-open = Aquí no hace falta abrir nada.

direction-north = norte
    .to = al norte
    .from = por el norte
direction-south = sur
    .to = al sur
    .from = por el sur
direction-east = este
    .to = al este
    .from = por el este
direction-west = oeste
    .to = al oeste
    .from = por el oeste
direction-northeast = noreste
    .to = al noreste
    .from = por el noreste
direction-northwest = noroeste
    .to = al noroeste
    .from = por el noroeste
direction-southeast = sureste
    .to = al sureste
    .from = por el sureste
direction-southwest = suroeste
    .to = al suroeste
    .from = por el suroeste
