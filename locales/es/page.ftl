page-name = By Ear
page-tagline = Tres juegos para jugar de oído.
page-about = Busca un zapato con el perro, escapa de una casa a oscuras o burla a unas Ratas Descomunales. Escribe, dicta o toca.
page-who-talks = ¿Quién quieres que hable?
page-game-talks = La voz del juego
page-game-talks-note = Lo lee todo en voz alta. Cualquier tecla o toque la calla.
page-reader-talks = Mi lector de pantalla, o nadie
page-reader-talks-note = El juego solo escribe. Puedes cambiarlo después.
page-in-pocket = El juego, y yo sin mirar
page-in-pocket-note = Modo bolsillo: toda la pantalla responde a gestos.
page-pocket = Modo bolsillo
page-leave-pocket = Salir
page-story = Relato
page-options = Opciones
page-command = Tu orden
page-placeholder = Dilo a tu manera
page-keys-placeholder = Teclas directas activadas
page-send = Enviar
page-more = Más
page-back = Volver
page-move = Mover…
page-squares = { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }

page-copied = Copiado, con la dirección para jugar la misma partida.
page-not-copied = No he podido copiarlo. La dirección para jugar la misma partida es { $address }
page-downloaded = Descargando { $file }

page-mark-you = tú
page-mark-dog = el perro
page-mark-toy = juguete
page-mark-bin = cesto de juguetes
page-mark-item = algo que llevar
page-mark-him = él
page-mark-way-out = salida
page-mark-house = casa
page-mark-cheese = queso
page-mark-smell = tufo
page-mark-rat = rata
page-mark-smart-rat = rata lista
page-mark-supply = provisiones
page-mark-landmark = monumento
page-mark-king = el Rey Rata

page-address-wrong = En la dirección de la página, «{ $name }» no puede ser «{ $value }», así que lo omito. Puede ser { $allowed }.
page-address-ignored = No puedo usar «{ $name }» en esta dirección, así que lo omito.
page-storage-failed = El almacenamiento de este navegador está lleno o desactivado, así que la partida solo dura lo que esta pestaña. Para conservarla, pulsa «Más» y luego «Descargar la partida».
page-storage-fades = Algunos navegadores olvidan las partidas tras una semana sin uso; «copia de seguridad» las conserva para siempre.
page-cause-storage = el almacenamiento de este navegador está lleno o desactivado
page-second-tab = By Ear está abierto también en otra pestaña. Cada una guarda su propia partida.
page-no-voices = Este navegador no tiene ninguna voz que funcione, así que sigo por escrito. Añade una en los ajustes de voz del sistema, o usa un lector de pantalla.
page-no-wasm = By Ear no puede arrancar: este navegador no tiene WebAssembly, lo tiene desactivado o es muy antiguo. Actualízalo o prueba otro. Tus partidas siguen intactas.
page-no-script = By Ear necesita JavaScript. Permítelo en esta página y vuelve a cargarla.
