### Spanish, written by a language model. Corrections from native speakers are welcome.

cli-about = By Ear: tres juegos narrados para jugar de oído.
cli-usage = Uso: by-ear [COMANDO] [OPCIONES]
cli-commands = Comandos (sin ninguno, se abre un menú hablado):
cli-options = Opciones:
cli-home = Define BY_EAR_HOME para guardar los ajustes, las partidas y otros idiomas en la carpeta que elijas.
cli-game = { $title }, en el modo { $modes }
cli-doctor = prueba la voz y el sonido, y explica cómo arreglarlos
cli-languages = enumera los idiomas
cli-check = revisa la carpeta de una traducción
cli-lang = el idioma, por su código o su nombre
cli-mode = el modo de juego; el primero de la lista es el predeterminado
cli-seed = la misma semilla y las mismas órdenes dan la misma partida
cli-daily = la partida de hoy, igual para todo el mundo; para otro día, --daily=2026-12-25
cli-game-option = en { $game }, { $help }
cli-speech = con auto habla en una terminal, salvo que haya un lector de pantalla
cli-rate = la velocidad de la voz; 50 es la normal
cli-pitch = el tono de la voz; 50 es el normal
cli-volume = el volumen de la voz
cli-verbosity = cuánto se cuenta
cli-echo = lee lo que escribes; con on, letras y palabras
cli-screen-reader = adapta el texto a un lector de pantalla, y deja que hable él
cli-plain-input = entrada que nunca se redibuja
cli-sound = efectos de sonido; con auto suenan en una terminal
cli-sound-volume = el volumen de los efectos
cli-ambience = el sonido de cada lugar, y su eco
cli-ambience-volume = el volumen de los lugares, respecto a los efectos
cli-mono = los mismos efectos en los dos oídos
cli-gentle = suaviza lo que da miedo y silencia los sobresaltos
cli-colour = con auto hay color en una terminal, salvo que se defina NO_COLOR
cli-width = la columna donde se cortan las líneas; 0 sigue a la terminal
cli-voice = la voz, por el nombre que da «otra voz»
cli-transcript = añade a un archivo todo lo que se escribe y se dice
cli-json = un objeto JSON por cada línea de entrada, para programas
cli-help = muestra esta ayuda
cli-version = muestra la versión

cli-see-help = Para ver los comandos y las opciones, ejecuta: by-ear --help
cli-unknown-command = No existe el comando «{ $word }». Elige { $commands }.
cli-unknown-argument = No conozco el argumento «{ $word }».
cli-needs-value = { $flag } necesita un valor.
cli-takes-no-value = { $flag } no lleva valor.
cli-wrong-value = { $flag } no puede ser «{ $value }». Indica { $allowed }.
cli-date = una fecha como 2026-12-25
cli-other-game = { $flag } solo sirve para el juego «{ $game }».
cli-seed-and-daily = Usa --seed o --daily, pero no las dos: ambas eligen la semilla.
cli-needs-folder = Indica qué carpeta revisar, por ejemplo: by-ear languages check locales/es
cli-not-text = Uno de los argumentos no es texto Unicode válido.

doctor-speaking = Probando voz.
doctor-speech-works = La voz funciona. Si no oíste nada, revisa el volumen y el dispositivo de salida.
doctor-left = Una campanita a la izquierda.
doctor-right = Una campanita a la derecha.
doctor-sound-works = El sonido funciona. Si oyes por un solo oído, di «activar mono» en un juego.
doctor-no-sound = No puedo reproducir efectos de sonido, pero los juegos no los necesitan. { $system ->
        [linux] Para tenerlos, inicia PulseAudio, o PipeWire con pipewire-pulse.
       *[other] Para tenerlos, revisa la salida de sonido del sistema.
    }
doctor-reader = { $found ->
        [yes] Hay un lector de pantalla en marcha, así que hablará él, salvo que digas «activar voz».
       *[no] No encuentro ningún lector de pantalla. Si usas uno, inicia con --screen-reader.
    }
doctor-settings = Los ajustes se guardan en { $file }

languages-more = Para añadir un idioma, pon su carpeta en { $folder }
check-no-folder = No existe la carpeta { $folder }.
check-not-a-tag = Para usarla, la carpeta { $folder } debe llamarse como su idioma, por ejemplo pl o pt-BR.
check-syntax = error de sintaxis: esto no es Fluent válido, así que el mensaje se descarta
check-not-unicode = esto no es Unicode, así que se descartan mensajes: guarda el archivo como UTF-8
check-unknown-file = ningún juego lee un archivo de palabras con este nombre
check-past-limit = { $id } se descarta, porque { $limit }
limit-length = ocupa más de { $most } bytes
limit-parts = tiene más de { $most } llaves o atributos
limit-references = sus referencias forman un círculo, o pasan de { $most } niveles
limit-digits = uno de sus números tiene más de { $most } cifras
limit-pattern-length = uno de sus patrones tiene más de { $most } bytes
limit-pattern = uno de sus patrones tiene más de { $most } frases
limit-phrases = las palabras de las órdenes suman más de { $most } frases
limit-names = las palabras para los idiomas suman más de { $most } frases
limit-spelling-rules = tiene más de { $most } reglas, o alarga una palabra otras tantas veces
check-brackets = { $id } tiene paréntesis o corchetes sin pareja, o una coma dentro de ellos
check-duplicate = { $id } está definido dos veces
check-unknown = { $id } es desconocido: ese mensaje no existe en inglés
check-missing = falta { $id }
check-no-value = { $id } tiene atributos, pero no texto propio
check-unknown-variable = { $id } usa la variable desconocida { $name }
check-missing-variable = { $id } omite la variable { $name }
check-unknown-reference = { $id } remite a { $name }, que no está definido
check-unknown-form = { $id } pide la forma «{ $name }», que sus sustantivos no tienen
check-missing-form = { $id } carece de la forma «{ $name }», que tienen otros de su clase
check-collision = las palabras «{ $words }» chocan con las de { $file }:{ $line }
check-tuning = «{ $words }» no es el nombre de un modelo de voz ni un peso que se pueda usar
check-total = Errores: { $errors }. Mensajes que faltan y se toman de otro idioma: { $missing }.

cli-house = la casa de Busca el zapato, o de La huida de Sarah en el modo dark
cli-houses = enumera las casas y los tipos de habitación
cli-houses-check = revisa el archivo de una casa
cli-houses-new = construye una casa respondiendo preguntas
cli-needs-house = Indica el archivo de la casa.
cli-house-not-here = --house es para shoe, y para escape con --mode dark.
cli-house-unknown = No hay archivo ni casa «{ $name }». Las casas son { $houses }.
cli-house-sound = { $file } está bien: { $rooms } habitaciones.
cli-house-list = Casas, para --house:
cli-house-kinds = Tipos de habitación, para el archivo de una casa:
