### Français, écrit par un modèle de langue.

shoe-mode-cases = dossiers
shoe-about-cases = une histoire en douze dossiers, pour savoir où passent les chaussures
cases-title = Affaires non chaussées
cases-level = dossier { $level }
cases-new-rooms = Les cartons défaits libèrent { FORM($rooms, "the") }.
cases-premise = Tu as déménagé, et chaque matin, le chien cache une chaussure.

cases-opening-1 = Nouvelle maison, premier matin, une seule chaussure. { $dog } a caché l'autre dans l'une des cinq pièces. Pose des questions par oui ou non, comme « y a-t-il de l'eau ? » : une friandise chacune.
cases-ending-1 = Pas une trace de dent. Mais quelqu'un a tapissé le fond d'une feuille morte, avec grand soin.
cases-opening-2 = Autre matin, autre chaussure. La maison a grandi : demande donc si elle est à l'étage, ou près d'une pièce. Dis « pièces » pour entendre celles qui restent possibles.
cases-ending-2 = Deux feuilles, cette fois. Tu vas compter tes chaussures. Sur onze paires, tu en trouves huit.
cases-recap-2 = Les chaussures retrouvées contiennent des feuilles, et d'autres ne reviennent jamais.
cases-opening-3 = Quelqu'un a passé la nuit dans le givre, pour affaires, et il manque encore une chaussure. Côté chrono, les questions sont gratuites, mais pas la marche ni la fouille.
cases-ending-3 = Tu retournes la chaussure : des feuilles, une limace, et un petit piquant bien pointu. { $dog } cache une patte.
cases-opening-4 = Le vétérinaire a tiré quatre autres piquants de cette patte, sans poser de questions. Toi, tu en as plusieurs.
cases-ending-4 = Elle est encore tiède. Or { $dog } ne te quitte pas depuis le petit-déjeuner. Alors, qui la tenait au chaud ?
cases-recap-4 = Une petite chose tiède et piquante a séjourné dans l'une d'elles.
cases-opening-5 = À minuit, tu as vu le chien tourner sur la pelouse autour d'une balle de tennis marron. Puis la balle a éternué.
cases-ending-5 = Sur la pelouse, un cercle d'herbe piétinée. Au milieu, une soucoupe, léchée à fond.
cases-opening-6 = Les biscuits partent deux fois plus vite, et pourtant le chien maigrit. Il y a une bouche à nourrir non déclarée.
cases-ending-6 = { $dog } porte les friandises à la fenêtre, et fixe un coin nu près de la clôture. Il y avait là un tas de feuilles, jusqu'à ton arrivée. Tu l'as ratissé.
cases-recap-6 = Elle vivait dans le tas de feuilles que tu as ratissé, et le chien la nourrit.
cases-opening-7 = L'habitant des feuilles est à la rue, l'hiver approche, et c'est ta faute. Quelqu'un fait des heures de nuit.
cases-ending-7 = Enfin, tu comprends. Ce ne sont pas des vols, mais des essayages. Tu ne retrouves que les chaussures qui n'étaient pas à la bonne pointure.
cases-opening-8 = Première neige. Le chien fait sa ronde comme une infirmière de nuit, et ta pantoufle a été réquisitionnée.
cases-ending-8 = Tu demandes tout net où sont les autres. { $dog } repense à ton coup de râteau, et détourne les yeux.
cases-opening-9 = Tu brûles. Pour la première fois d'une vie sans tache, le chien est prêt à mentir.
cases-ending-9 = Tu mets le râteau aux ordures, et { $dog } te regarde faire. Un long silence, puis une truffe dans ta main. Vous faites la paire.
cases-recap-9 = Les chaussures sont des lits, et depuis que tu as jeté le râteau, le chien te fait presque confiance.
cases-opening-10 = Urgence avant le petit déjeuner : il paraît que ce sont des jumeaux. Une basket a disparu.
cases-ending-10 = Trop grandes, l'une comme l'autre. Tu proposes tes moufles, et { $dog } les emporte au galop. Quelque part sous le plancher, ça ronfle.
cases-opening-11 = Les ronflements viennent de la cave. Le chien a juré de ne rien dire, et souffre le martyre.
cases-ending-11 = Une piste de feuilles va de la chaudière à la seule porte que tu n'as jamais ouverte. Elle est verrouillée, et { $dog } garde la clé dans une chaussure.
cases-recap-11 = À la cave, on ronfle derrière une porte fermée à clé.
cases-opening-12 = Dernier dossier. La clé est dans une de tes chaussures du dimanche, et justement, il en manque une.
cases-ending-12 = La clé tourne. Le long du tuyau tiède s'alignent toutes tes chaussures perdues, et dans chacune dort un hérisson. Un tout petit n'a pas encore de lit. Tu regardes { $dog }, et tu retires ta chaussure gauche.
cases-recap-12 = C'était un hôtel pour hérissons, et tu en es désormais mécène.

ask-twist-proud = { $dog } déteste dire non : un oui est gratuit, et un non coûte deux friandises.
shoe-option-twist = la variante du mode enquête
shoe-dog-truffle = Truffe
    .he = elle
    .good = la bonne fifille
shoe-about-truffle = Truffe est le bébé teckel des voisins. Elle est moins haute que la chaussure, et ne voit pas le problème.

shoe-dog-he = { $name }
    .he = il
    .good = le bon chien
shoe-dog-she = { $name }
    .he = elle
    .good = la bonne fifille
shoe-about-named = { $dog } est la plus belle bête de la maison, et a un bout de lacet sur la babine.
companion-named = Le chien s'appelle désormais { $name }{ $sex ->
        [he] , et il est ravi.
        [she] , et elle est ravie.
       *[unknown] . Pour le reste, dis « le chien est un mâle » ou « le chien est une femelle ».
    }
companion-sex = { $sex ->
        [he] Un bon chien, donc.
       *[she] Une bonne fifille, donc.
    }
companion-how = Pour baptiser le chien, dis « nommer le chien », puis son nom.
companion-bad-name = Il faut au moins une lettre dans un nom, et 40 au plus.
