### Spanish, written by a language model. Corrections from native speakers are welcome.

verb-level = nivel, (abrir|abre|jugar|juega|empezar|empieza|(ir|ve|vamos|saltar|salta) (a|al)) nivel
verb-next-level = siguiente nivel, (siguiente|próximo|próxima) (nivel|acertijo|puzle|hora|capítulo), (nivel|acertijo|hora|capítulo) siguiente,
    (saltar|salta|saltarse|sáltate) nivel
verb-story = historia, [la] historia hasta ahora, (contar|cuenta|cuéntame|recuérdame) historia
verb-journal = cuaderno, libreta, bitácora, rango, cuál es mi rango, qué rango tengo, (abrir|abre|leer|lee|ver) cuaderno, mi diario
verb-feats = hazañas, hazaña, logros, trofeos, medallas, insignias
verb-tallies = recuento, recuentos, conteo, totales
# A friend's code follows.
verb-challenge = desafío, código (de|del) desafío, (usar|usa|introducir|introduce|ingresar|ingresa) código
verb-pass-on = pasar a un amigo, (pasar|pasa|pasarlo|pásalo|pasárselo|pásaselo) (a|al) (amigo|amiga), le toca a mi (amigo|amiga),
    turno de mi (amigo|amiga)
# The name follows. "Llamar al perro" only calls it over.
verb-name = el perro se llama, [mi] perro se llama, (nombrar|nombra|renombrar|renombra|bautizar|bautiza) (a|al) perro,
    (poner|pon|ponerle|ponle) nombre (a|al) perro, nombre (de|del) perro es
verb-name-he = el perro es macho, [mi] perro es (macho|chico|niño)
verb-name-she = el perro es hembra, [mi] (perro|perra) es (hembra|chica|niña), [la|mi] (perra|perrita) se llama
