voice-heard = Oído: { $words }
voice-ready = Te escucho. Habla tras la nota suave. Si te oigo mal, di «no, he dicho» y la orden.
    .brief = Te escucho.
voice-experimental = Escuchar en este idioma es experimental. Los números son lo que mejor oigo.
help-microphone = Habla tras la nota suave. Si te oigo mal, di «no, he dicho» y la orden. Con «deja de escuchar» descanso, y con «empieza a escuchar» vuelvo. Di «activar auriculares» para poder interrumpirme, y «activar pausas largas» si te corto. En una terminal, arranca con --listen, y pulsa Tab para asegurarte de que escucho.
voice-asleep = Descanso hasta que digas «empieza a escuchar».
voice-awake = Te escucho.
voice-unknown = He oído «{ $words }», y no encuentro una orden.
voice-not-caught = No te he entendido.
voice-say-a-number = Prueba con un número.
voice-say-yes-or-no = Di sí o no.
voice-nothing = No he oído ninguna palabra.
voice-yes-or-no = ¿Era un sí o un no?
voice-say-again = ¿Qué has dicho?
setting-headphones = modo auriculares
    .takes = plain
setting-long-pauses = pausa larga
    .takes = feminine
sound-listening = Te toca hablar.

voice-not-built = Este By Ear se compiló sin escucha. Para tenerla, ejecuta «./play --listen», o instálalo con «cargo install --features listen».
voice-no-microphone = No encuentro un micrófono. Puedes escribir. { $system ->
        [linux] Comprueba que haya uno conectado, y que PulseAudio o PipeWire esté en marcha.
       *[other] Comprueba que haya uno conectado, y que los ajustes de privacidad dejen usarlo a la terminal.
    }
voice-not-a-recording = No puedo leer { $file } como grabación WAV.
voice-typing-works = Puedes seguir escribiendo.

model-question = Para escuchar necesito un modelo de voz: una descarga de { $megabytes } megabytes desde Hugging Face, una sola vez. Lo que digas nunca sale de este equipo. ¿Lo descargo?
model-better = Otro modelo de voz oye mejor este idioma: una descarga de { $megabytes } megabytes desde Hugging Face. Puedo escuchar sin él. ¿Lo descargo?
model-smaller = Hay uno más pequeño, de { $megabytes } megabytes, que se equivoca más en este idioma. ¿Descargo ese?
model-type = Escribe sí o no.
model-type-or-hum = Escribe sí o no. O, para decir que sí, canta «aaa» en una sola nota durante tres segundos.
model-would-help = Con este modelo de voz, escuchar en este idioma es experimental. Para tener uno mejor, de { $megabytes } megabytes, ejecuta «by-ear download».
model-declined = De acuerdo, no descargo nada.
model-missing = Para escuchar necesito un modelo de voz de { $megabytes } megabytes. Descárgalo con «by-ear download», o indica su carpeta con --model.
model-fetching = Descargando { $megabytes } megabytes.
model-progress = Descargado el { $percent } por ciento. { $minutes ->
        [0] Falta menos de un minuto.
        [one] Falta un minuto, más o menos.
       *[other] Faltan unos { $minutes } minutos.
    }
model-fetched = El modelo de voz está en { $folder }
model-unreachable = La descarga desde { $hub } se ha cortado: { $words }. Comprueba la red y vuelve a intentarlo. Seguirá donde se quedó.
model-refused = { $hub } ha rechazado la descarga, con el código { $status }. Inténtalo más tarde, o indica con --model una carpeta que tenga { $name }.
model-damaged = La descarga llegó dañada, así que la he borrado. Vuelve a intentarlo.
model-lacks = A la carpeta { $folder } le falta { $file }, así que no es un modelo Whisper que yo pueda usar.
model-broken = No puedo usar el modelo de voz de { $folder }: { $cause }. Para tener uno nuevo, ejecuta «by-ear download».
model-altered = { $file } está dañado

doctor-say-something = Ahora, el micrófono. Di «mira alrededor».
doctor-silence = No he oído a nadie. Comprueba que esté elegido el micrófono correcto, y que no esté silenciado.
doctor-level = El micrófono funciona, a { $decibels } decibelios por debajo del máximo. { $level ->
        [faint] Es poco: acércate, o súbelo.
        [loud] Tan alto puede distorsionar: bájalo un poco.
       *[good] Es un buen nivel.
    }
doctor-heard = He oído «{ $words }».

cli-listen = juega con la voz; nada de lo que digas sale del equipo
cli-listen-to = lo mismo, con una grabación WAV en lugar del micrófono
cli-model = una carpeta con un modelo Whisper, en lugar de la descarga
cli-download = descarga el modelo de voz, para --listen
cli-headphones = con --listen, hablar interrumpe al narrador
cli-long-pauses = con --listen, espera 2 segundos a que acabe una orden

page-talk = Hablar
page-hands-free = Manos libres
page-consent = Para entenderte, este navegador enviaría lo que oye el micrófono a su fabricante, como Google o Apple.
page-consent-local = También puede descargar el idioma, y entonces ningún sonido sale de este dispositivo.
page-consent-no = No escuchar
page-consent-device = Descargar el idioma
page-consent-online = Enviar mi voz
page-microphone-on = Manos libres. Habla tras la nota suave. Si te oigo mal, di «no, he dicho» y la orden.
    .brief = Manos libres.
page-microphone-off = El micrófono está apagado. Pulsa «Manos libres» para volver a encenderlo.
page-microphone-missing = Este navegador no reconoce la voz. El dictado de tu teclado funciona en el cuadro de texto.
page-microphone-denied = El navegador no me deja usar el micrófono. Permítelo en esta página, y vuelve a intentarlo.
page-microphone-dictation-off = Este dispositivo tiene desactivado el reconocimiento de voz. En un iPhone, activa Dictado en Ajustes, dentro de Teclado, y vuelve a intentarlo.
page-microphone-unplugged = No encuentro un micrófono. Conecta uno, y vuelve a intentarlo.
page-microphone-failed = El reconocimiento de voz del navegador ha fallado. Quizá necesite la red, o no tenga este idioma. Puedes escribir.
page-microphone-installing = Descargando el idioma. Mientras, puedes escribir.
page-microphone-not-installed = El idioma no se ha descargado, así que el micrófono sigue apagado.
