### Spanish, written by a language model. Corrections from native speakers are welcome.

shoe-mode-hide = cómplice
shoe-about-hide = tú escondes el zapato, y un amigo lo busca
hide-opening = Hoy { $dog } y tú están en el mismo bando, y tienes el zapato de un amigo. Ve adonde quieras, y elige dónde esconderlo.
hide-twist = Para tu amigo: { $twist } Di «truco» para cambiarlo.
hide-no-twist = { $dog } responderá con sinceridad.
hide-help = Nombra una habitación para ir, y di «esconder» y un sitio de allí. «Truco» cambia cómo se portará el perro, y «mapa» te dice las habitaciones.
hide-status = Estás { FORM($room, "in") }, con el zapato a la espalda.
hide-hint = Cualquier sitio sirve. A una habitación apartada se tarda más en llegar.
hide-dog = { $dog } mueve la cola sin hacer ruido, de profesional a profesional.
hide-foresee = Eso lo esconde { $spot }, y crea el desafío.
hide-foresee-twist = Eso solo cambia el truco.
hide-foresee-walk = Mientras lo escondes, andar es gratis.
hide-done = Dejas el zapato { $spot }. { $dog } te mira con orgullo: por fin aprendes.
hide-farewell = Devuelves el zapato. { $dog } esperaba más de ti.
hide-progress = con el zapato aún en la mano
hide-glance = Escondiendo
step-twists = trucos

## Options

hide-choice-hide = esconderlo { $spot }
hide-choice-twist = truco { $name }
hide-choice-next-twist = siguiente truco
challenge-choice-pass = pasar a un amigo
challenge-choice-share = compartir

## Typed after "truco".

hide-twist-honest = sinceridad
hide-twist-cold = catarro
hide-twist-booties = botitas
hide-twist-dizzy = mareo
hide-twist-greedy = codicia
hide-twist-nap = siesta
hide-twist-fidget = nervios
hide-twist-fib = mentira
hide-twist-two-shoes = dos zapatos
hide-twist-proud = orgullo

## A friend's challenge is a "desafío"; the daily is a "reto".

challenge-code = Si tu amigo está lejos, puede decir «desafío» y este código: { $code }.
challenge-is-long = Esta casa es tuya, así que su desafío es un texto largo, con los nombres de tus habitaciones. Di «compartir» si quieres enviarlo.
challenge-long = Aquí está el desafío, con los nombres de tus habitaciones. Tu amigo dice «desafío», y lo pega.
challenge-invitation = Escondí un zapato en By Ear. ¿A que no lo encuentras?
challenge-opening = Un amigo escondió tu zapato, y { $dog } estaba en el ajo.
challenge-ending = { $dog } quiere que conste en acta que todo fue idea de tu amigo. Di «compartir» para contarle cómo te fue.
challenge-result = Encontré tu zapato en { $score }, { $questions ->
        [0] sin preguntas
        [one] con una pregunta
       *[other] con { $questions } preguntas
    }. Marca ideal: { $par }.
challenge-how = Di «desafío» y el código de un amigo. Para crear uno, juega a Busca el zapato en «modo cómplice».
challenge-wrong-length = Un código tiene 12 cifras, y ese tiene { $count }.
challenge-go-on = { $count ->
        [one] Falta una cifra.
       *[other] Faltan { $count } cifras.
    }
challenge-mistyped = En ese código se coló un error. Revisa cada cifra.
challenge-broken = Ese desafío está cortado o dañado. Pide a tu amigo que lo reenvíe entero.
challenge-too-large = Eso es demasiado largo para ser un desafío.
cli-challenge = buscar el zapato que escondió un amigo, con su código
