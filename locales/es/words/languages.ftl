### Spanish, written by a language model. Corrections from native speakers are welcome.

verb-language = idioma, idiomas, (cambiar|cambia|cambie) [de|el] idioma, (cambiar|cambia|cambie) (a|al),
    (hablar|habla|hable|háblame|jugar|ponlo) en, traducir
noun-es = español, castellano
noun-en = inglés
noun-fr = francés
noun-de = alemán
