### Spanish, written by a language model. Corrections from native speakers are welcome.

verb-level = acertijo, puzle, (abrir|abre|jugar|juega|empezar|empieza|(ir|ve|vamos) (a|al)) (acertijo|puzle)
