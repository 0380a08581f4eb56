### Spanish, written by a language model. Corrections from native speakers are welcome.

verb-language = idioma, idiomas, (cambiar|cambia|cambie) [de|el] idioma, (cambiar|cambia|cambie) (a|al),
    (hablar|habla|hable|háblame|jugar|juega|jugá|juguemos|hablemos) en, traducir juego
    .es = (poner|pon|ponga|ponlo|ponelo|ponme|pasar|pasa|pásalo|cámbialo|seguir|sigue|sigamos|continuar|continúa) ... (español|castellano),
        (hablar|habla|hable|háblame) (español|castellano)
    .en = (poner|pon|ponga|ponlo|ponelo|ponme|pasar|pasa|pásalo|cámbialo|seguir|sigue|sigamos|continuar|continúa) ... inglés,
        (hablar|habla|hable|háblame) inglés
    .fr = (poner|pon|ponga|ponlo|ponelo|ponme|pasar|pasa|pásalo|cámbialo|seguir|sigue|sigamos|continuar|continúa) ... francés,
        (hablar|habla|hable|háblame) francés
    .de = (poner|pon|ponga|ponlo|ponelo|ponme|pasar|pasa|pásalo|cámbialo|seguir|sigue|sigamos|continuar|continúa) ... alemán,
        (hablar|habla|hable|háblame) alemán
noun-es = español, castellano
noun-en = inglés
noun-fr = francés
noun-de = alemán
