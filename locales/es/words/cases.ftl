### Spanish, written by a language model. Corrections from native speakers are welcome.

verb-next-level = (siguiente|próximo) (caso|misterio), caso siguiente
verb-level = caso, (abrir|abre|jugar|juega|empezar|empieza|(ir|ve|vamos) (a|al)) caso
