### Spanish, written by a language model. Corrections from native speakers are welcome.

noun-bedroom = dormitorio, recámara, alcoba
noun-bunk = litera, cama
noun-pyjamas = cajón de los pijamas, pijamas, cajón
noun-poster = póster, cartel
noun-windowsill = alféizar
noun-teddies = peluches, peluche

noun-nursery = cuarto del bebé, cuarto de bebé
noun-crib = cuna
noun-changing-table = cambiador
noun-blocks = cubos, bloques
noun-pram = cochecito
noun-rocking-horse = caballito

noun-playroom = cuarto de juegos, sala de juegos
noun-dollhouse = casa de muñecas
noun-train-set = trenecito, tren
noun-puppets = títeres
noun-fort = fuerte de cojines
noun-drum = tambor

noun-family-room = cuarto de la tele, sala familiar, sala de estar
noun-recliner = reclinable
noun-speakers = altavoces
noun-jigsaw = rompecabezas, puzle
noun-fish-tank = pecera, acuario
noun-footstool = reposapiés

noun-study = estudio, despacho, oficina
noun-filing-cabinet = archivador
noun-printer = impresora
noun-swivel-chair = silla giratoria, silla
noun-wastebasket = papelera
noun-bills = facturas

noun-library = biblioteca
noun-ladder = escalerilla
noun-encyclopedias = enciclopedias, libros
noun-atlas = atlas
noun-globe = globo terráqueo, globo
noun-bust = busto

noun-pantry = despensa, alacena
noun-jars = frascos
noun-flour = harina
noun-potatoes = papas, patatas
noun-biscuit-tin = lata de galletas, lata
noun-onions = cebollas

noun-mudroom = zaguán
noun-wellies = botas de agua, botas
noun-raincoats = impermeables
noun-sledge = trineo
noun-leashes = correas
noun-fuse-box = caja de fusibles

noun-conservatory = invernadero
noun-palm = palmera
noun-watering-can = regadera
noun-wicker-chair = silla de mimbre, silla
noun-cacti = cactus
noun-seed-trays = semilleros

noun-workshop = taller
noun-lathe = torno
noun-sawdust = serrín, aserrín
noun-tool-chest = caja de herramientas, herramientas
noun-sawhorse = caballete
noun-birdhouse = pajarera

noun-attic = desván, ático, buhardilla
noun-decorations = adornos
noun-rafters = vigas
noun-dust-sheet = lona
noun-mannequin = maniquí
noun-records = discos

noun-cellar = sótano, bodega
noun-boiler = caldera
noun-wine-rack = botellero
noun-coal = carbón
noun-deep-freeze = congelador
noun-barrel = barril

verb-no-more-doors = ninguna [más], ya está, eso es todo, ninguno, nada [más], no más, saltar, salta, sáltala, omitir, paso, cancel(ar|a), da igual, no importa,
    déjalo, no [lo] sé, ni idea, no estoy (seguro|segura)
verb-done-building = listo, terminado, terminar
