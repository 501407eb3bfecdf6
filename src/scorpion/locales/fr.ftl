### French. Machine-made, and not yet checked by native speakers.
### en.ftl has the comments for translators.
###
### Terms: Solitaire Scorpion; couleur (suit): trèfle, carreau, cœur, pique; As, Valet, Dame, Roi;
### colonne (vide); réserve; suite (run); donne (a deal); distribuer (to deal); partie (game);
### coup (move); face visible, face cachée; gagnable; Annuler (undo); Indice (hint);
### variante (rule set); Analyse (Review); énigme (puzzle); relevé (record); maîtrise (skill).
### Habitude (habit); enchaînement (chain); la méthode (the method); cote (rating).
### The player is "vous". No-break spaces stand before : ; ? ! % and inside « ».
### suit-name.one holds the spellings without accent or ligature, so that Find a card accepts them.

language-name = Français
language-direction = ltr


## Cards, lists and games

card = { CARD($card) }
card-name = { rank-name } de { suit-name }
rank-name =
    { $rank ->
        [A] As
        [T] 10
        [J] Valet
        [Q] Dame
        [K] Roi
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] trèfle
        [D] carreau
        [H] cœur
       *[S] pique
    }
    .one =
        { $suit ->
            [C] trefle
            [D] carreau
            [H] coeur
           *[S] pique
        }
both = { $first } et { $second }
either = { $first } ou { $second }
move-count =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
card-count =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
grade-name =
    { $grade ->
        [easy] facile
        [medium] moyen
        [expert] expert
       *[hard] difficile
    }
game-name =
    { $kind ->
        [daily] Donne du { $day }
        [position] Votre position
       *[deal] Donne { $deal }
    }
    .inline =
        { $kind ->
            [daily] la donne du { $day }
            [position] une position personnalisée
           *[deal] la donne { $deal }
        }
    .graded = { game-name } · { grade-name }
move-name =
    { $way ->
        [reserve] la réserve
        [column] { CARD($card) } en colonne { $column }
       *[card] { CARD($card) }
    }
    .button =
        { $way ->
            [reserve] Réserve
           *[other] { move-name }
        }
    .order =
        { $way ->
            [reserve] Distribuer la réserve
            [column] Placer { CARD($card) } en colonne { $column }
           *[card] Poser { CARD($card) } sur { CARD($target) }
        }
card-in-column =
    { $column ->
        [0] { $face } (dans la réserve)
       *[other] { $face } (colonne { $column })
    }
    .nth =
        { $nth ->
            [0] { $face } (face cachée en colonne { $column })
            [1] { $face } (premier exemplaire en colonne { $column })
            [2] { $face } (deuxième exemplaire en colonne { $column })
            [3] { $face } (troisième exemplaire en colonne { $column })
           *[4] { $face } (quatrième exemplaire en colonne { $column })
        }


## The rule sets

rules-open = À découvert
    .summary = Toutes les cartes des colonnes sont visibles : vous pouvez tout prévoir.
    .layout = { layout-seven-columns }
rules-classic = Classique
    .summary = Douze cartes sont cachées au départ. C’est plus dur, et il faut un peu de chance.
    .layout = { layout-seven-columns } Les trois premières cartes des colonnes 1 à 4 sont face cachée. Chacune se retourne dès que plus rien ne la recouvre.
rules-scorpion-ii = Scorpion II
    .summary = Comme en Classique, avec seulement neuf cartes cachées.
    .layout = { layout-seven-columns } Les trois premières cartes des colonnes 1 à 3 sont face cachée. Chacune se retourne dès que plus rien ne la recouvre.
rules-wasp = Guêpe
    .summary = Comme en Classique, mais une colonne vide accepte n’importe quelle carte.
    .layout = { rules-classic.layout }
rules-three-blind-mice = Trois souris
    .summary = Dix colonnes courtes, neuf cartes cachées et deux cartes en réserve, à jouer quand vous voulez.
    .layout = Un jeu de 52 cartes est réparti en dix colonnes de cinq, et les deux cartes restantes forment la réserve. Les trois premières cartes des colonnes 8 à 10 sont face cachée. Chacune se retourne dès que plus rien ne la recouvre.
layout-seven-columns = Un jeu de 52 cartes est réparti en sept colonnes de sept, et les trois cartes restantes forment la réserve.
rules-one-suit = 1 couleur
    .summary = Comme en Classique, mais uniquement avec des piques.
    .layout = Il n’y a que des piques, chacun en quatre exemplaires. { layout-of-several-targets }
rules-two-suits = 2 couleurs
    .summary = Comme en Classique, mais uniquement avec des piques et des cœurs.
    .layout = Il n’y a que des piques et des cœurs, chacun en deux exemplaires. { layout-of-several-targets }
rules-scorpion-tail = Dard
    .summary = Comme en Classique, mais le rouge va sur le noir, et le noir sur le rouge.
    .layout = { rules-classic.layout }
layout-of-several-targets = Les 52 cartes sont réparties en sept colonnes de sept, et les trois qui restent forment la réserve. Les trois premières cartes des colonnes 1 à 4 sont face cachée. Chacune se retourne dès que plus rien ne la recouvre.


## The page

site-name = Scorpion
site-title = Solitaire Scorpion
site-description = { $title } : un jeu gratuit et tranquille, même hors ligne.
needs-script = { $name } a besoin de JavaScript.
not-started = Le jeu n’a pas démarré. Il lui faut une connexion lors de la première visite, et un navigateur de 2022 ou plus récent.
new-version = Une nouvelle version est prête.
reload = Actualiser
not-saving = Ce navigateur n’enregistre pas votre partie. Elle sera perdue si vous actualisez la page.


## Common buttons

back = Retour
close = Fermer
copy = Copier
dismiss = Masquer
play = Jouer
resume = Reprendre
reopen = Rouvrir
share = Partager
try-again = Réessayer
why = Pourquoi ?
back-to-game = Retour à ma partie


## The toolbar, the counters and the menu

toolbar = Partie
undo = Annuler
    .nothing = Rien à annuler.
redo = Rétablir
    .nothing = Rien à rétablir.
restart = Rejouer
    .nothing = Vous êtes déjà au début.
hint = Indice
new-deal = Autre donne
    .in-lesson = Cela mettrait fin à la leçon. Pour la quitter, choisissez « Passer ».
menu = Menu
score-runs = Suites
score-progress = Avancée
    .value =
        { $cards ->
            [one] { $cards } carte sur 52 est dans l’ordre
           *[other] { $cards } cartes sur 52 sont dans l’ordre
        }
score-moves = Coups
score-time = Temps
pause = Pause
    .title = En pause
    .text = Le chrono est arrêté.
finish = Terminer
    .offer = C’est comme si c’était gagné.
no-moves = Plus aucun coup
    .slides = Plus aucun coup utile
only-slides = Les coups qui restent ne font que promener les cartes, sans mener nulle part.
no-move-is-left = Il ne reste aucun coup à jouer.


## The board

board = Tableau
    .keys = Les flèches passent d’une carte à l’autre, Entrée joue la carte et le point d’interrogation donne la liste des touches.
board-fold = Cartes repliées, de { NAME($first) } à { NAME($last) }
board-column =
    { $cards ->
        [0] Colonne { $column }, vide
       *[other]
            { $faceDown ->
                [0] Colonne { $column }, { card-count }
               *[other] Colonne { $column }, { card-count }, dont { $faceDown } face cachée
            }
    }
    .choice = Colonne { $column }
board-reserve = Distribuer la réserve
    .shown = Distribuer la réserve : { $names }
    .spare = Réserve, { card-count }
    .spent = La réserve est vide
can-take = { CARD($follower) } peut se poser dessus.
which-column = Dans quelle colonne placer { CARD($card) } ?
    .before-reserve = { which-column } La réserve tombera sur les colonnes 1 à { $last }.
fan-advice = Appuyez longuement sur une grande colonne pour l’étaler.
one-tap = Un seul appui suffit : { CARD($card) } a déjà bougé.
    .offer = Préférez-vous toucher la carte, puis sa destination ?
    .accept = Jouer en deux appuis
    .where = Pour jouer en deux appuis, voyez « { settings } ».


## Why a move is refused

refusal-unseen = Cette carte n’est pas visible.
refusal-placed = { CARD($card) } est déjà sur { CARD($target) }.
refusal-same-column = { CARD($card) } va sur { CARD($target) }, qui est dans la même colonne.
refusal-covered = { CARD($card) } va sur { CARD($target) }, qui n’est pas libre.
refusal-target-unseen = { CARD($card) } va sur { CARD($target) }, qui n’est pas encore visible.
refusal-target-spare = { CARD($card) } va sur { CARD($target) }, qui est encore dans la réserve.
refusal-no-space = Un Roi a besoin d’une colonne vide.
refusal-king-on-card = Un Roi ne peut aller que dans une colonne vide.
refusal-not-king = Seul un Roi peut occuper une colonne vide.
refusal-on-ace = Rien ne se pose sur un As.
refusal-wrong-suit = Mauvaise couleur : { CARD($card) } ne va que sur { CARD($target) }.
refusal-wrong-rank = Mauvaise valeur : { CARD($card) } ne va que sur { CARD($target) }.
refusal-none-empty = Aucune colonne n’est vide.
refusal-no-such-column = Cette colonne n’existe pas.
refusal-slot = Une suite se range toute seule dès qu’elle va du Roi à l’As.
refusal-reserve-spare = Les cartes de cette réserve se jouent une par une.
refusal-reserve-spent = La réserve est vide.
refusal-no-target = Pour jouer { CARD($card) }, il faut { $targets } au bout d’une autre colonne.
refusal-no-other-target = { CARD($card) } est déjà à sa place, et aucune autre colonne ne se termine par { $targets }.
refusal-no-fit = { CARD($card) } ne va que sur { $targets }.
refusal-own-column = { CARD($card) } est déjà dans cette colonne.
refusal-names-source = Dans cette variante, un coup n’indique pas la colonne de départ de la carte.


## Settings

settings = Réglages
    .play = Jeu
    .display = Affichage
    .controls = Commandes
setting-language = Langue
    .offline = Cette langue n’est pas encore téléchargée. Choisissez-la de nouveau une fois en ligne.
setting-deals = Nouvelles donnes
    .note = Sauf avec le dernier choix, la donne est toujours gagnable
    .level = Selon ma cote
    .winnable = Tous niveaux
    .easy = Facile
    .medium = Moyen
    .hard = Difficile
    .expert = Expert
    .any = Au hasard
setting-verdicts = Me dire après chaque coup si je peux encore gagner
setting-hints = Indices
    .note = Un indice gagnant regarde les cartes cachées. Un indice loyal ne voit que ce que vous voyez.
    .winning = Gagnants
    .fair = Loyaux
setting-movable = Signaler les cartes jouables
setting-sound = Son
setting-theme = Thème
    .system = Système
    .light = Clair
    .dark = Sombre
setting-table = Tapis
    .desert = Désert
    .felt = Feutre vert
    .sea = Mer
setting-backs = Dos des cartes
    .scorpion = Scorpion
    .lattice = Treillis
    .compass = Boussole
setting-counters = Chrono et compteurs
setting-four-colour = Cartes en quatre teintes
    .note = Sauf en { rules-scorpion-tail }, où le rouge va sur le noir
setting-large-print = Gros caractères
setting-left-handed = Pour gauchers
setting-two-taps = Toucher la carte, puis sa destination
    .note = Aucune carte ne bouge avant que vous disiez où
setting-letter-keys = Raccourcis par lettre
setting-move-buttons = Boutons de coups
    .note = Tous les coups possibles, sous les cartes


## Keys

keys = Touches
key-arrows = Flèches
    .use = Passer d’une carte à l’autre. Début et Fin mènent aux deux bouts de la colonne.
key-enter = Entrée
    .use = Jouer la carte. S’il faut choisir une colonne, tapez son numéro.
key-shift-enter = Maj+Entrée
    .use = Choisir vous-même la colonne : tapez son numéro, ou 0 pour 10.
key-card = 8h
    .use = Tapez une carte pour l’atteindre : ad, 10s, kc. C = trèfle, D = carreau, H = cœur, S = pique ; A = As, J = Valet, Q = Dame, K = Roi.
key-undo = Ctrl+Z
    .use = Annuler. Avec Maj, ou Ctrl+Y : Rétablir.
key-escape = Échap
    .use = Interrompre ou fermer.
shortcut-reserve = Réserve
shortcut-read = Lire la colonne
shortcut-fan = Étaler la colonne
shortcut-list = Cette liste
go-to-column = Placez-vous d’abord sur une colonne.
fan-opened = Colonne étalée.
fan-closed = Colonne resserrée.
no-card-that-way = Aucune carte de ce côté.
game-is-won = La partie est gagnée.
nothing-moved = Rien n’a bougé.
space-by-keys = Placez-vous sur une carte : Maj+Entrée l’envoie dans une colonne vide.
typed-rank = { $rank } de quelle couleur ? C (trèfle), D (carreau), H (cœur) ou S (pique).
typed-one-of = Exemplaire { $number } sur { $total }. Retapez la carte pour passer au suivant.
typed-no-card = Ce n’est pas une carte. Tapez une valeur, puis C (trèfle), D (carreau), H (cœur) ou S (pique).
typed-suit-first = Tapez d’abord la valeur, comme dans 8h pour le 8 de cœur. « ? » donne la liste des touches.


## The board in words

legal-moves = Coups possibles
    .row = Coups
    .space = Vers la colonne vide { $column }
    .to-space = Placer { NAME($card) } en colonne { $column }
find-card = Trouver une carte
    .field = Carte, par exemple dame de pique ou 8h (8 de cœur)
    .columns = Colonnes
where-collected = { CARD($card) } a quitté le tableau avec sa suite.
where-absent = { CARD($card) } n’existe pas dans cette variante.
where-unseen = { CARD($card) } n’est pas encore visible.
where-reserve = { CARD($card) } est dans la réserve.
where-column =
    { $cards ->
        [0] { CARD($card) } est au bout de la colonne { $column }.
       *[other] { CARD($card) } est en colonne { $column }, sous { card-count }.
    }
it-can-move = Cette carte est jouable.
read-reserve = Réserve : { $contents }.
read-column = Colonne { $column } : { $contents }.
    .empty = Colonne { $column } : vide.
    .face-down = { card-count } face cachée
    .sequence = de { CARD($first) } à { CARD($last) }


## What a screen reader says

said-opened = { game-name }, variante { $rules }.
said-resumed = { game-name }, variante { $rules }, reprise de la partie.
said-aside = Votre partie est mise de côté.
said-back = Retour à votre partie.
said-caught-up = Partie mise à jour depuis un autre onglet.
said-returned = Vous revoilà où vous en étiez avant de reculer.
said-jumped = Passage à un autre coup de la partie.
said-finished = Partie jouée jusqu’au bout.
said-restarted = Retour au début.
said-undone = Coup annulé. { NAME($card) } revient en colonne { $column }.
    .spare = Coup annulé. { NAME($card) } revient dans la réserve.
    .reserve = Coup annulé. La réserve est de retour.
    .restart = Retour au début annulé.
said-dealt = Réserve distribuée sur les colonnes 1 à { $last } : { $names }.
said-onto =
    { $cards ->
        [0] { NAME($card) } sur { NAME($target) }, en colonne { $column }.
       *[other] { NAME($card) } avec { card-count } sur { NAME($target) }, en colonne { $column }.
    }
said-to-space =
    { $cards ->
        [0] { NAME($card) } en colonne { $column }.
       *[other] { NAME($card) } avec { card-count } en colonne { $column }.
    }
said-column-ends = Au bout de la colonne { $column } : { NAME($card) }.
said-column-empty = La colonne { $column } est vide.
said-reserve-holds = Dans la réserve : { $names }.
said-turned-up = Carte retournée : { NAME($card) }.
said-collected = Suite de { suit-name } terminée, { $run } sur 4.
    .any = Suite terminée, { $run } sur 4.
said-won = Vous avez gagné !


## Deals

choose-deal = Choisir ou partager
    .field = Numéro de donne
    .problem = Cette donne n’existe pas : { deal-number-rule }.
deal-number-rule = un numéro de donne est un nombre entier à partir de 1, de 20 chiffres au plus
deal-is-winnable = Cette donne est gagnable. Niveau : { grade-name }.
    .daily = La donne du { $day } est gagnable. Niveau : { grade-name }.
level-moved =
    { $direction ->
        [up] Vos donnes deviennent plus difficiles. Niveau : { grade-name }.
       *[down] Vos donnes deviennent plus faciles. Niveau : { grade-name }.
    }
no-list-of-deals = La liste des donnes gagnables ne s’est pas chargée : celle-ci est donc tirée au hasard.
    .daily = La liste des donnes gagnables ne s’est pas chargée : il n’y a donc pas de donne du jour.
picker = Choisir une variante
    .levels = Le Scorpion à une, deux ou quatre couleurs
    .relatives = Ses cousins
    .button = Variante : { $rules }
    .chosen = { $rules } : { $summary }
    .percent = { $percent } %
    .description = { $summary } { $percent } % de donnes gagnables.
    .note = Chaque chiffre indique la part des donnes que l’on gagnerait en jouant parfaitement et en connaissant toutes les cartes. « Autre donne » en choisit une gagnable, sauf si vous en décidez autrement dans les Réglages.
picker-share = gagnables
daily = Du jour
    .entry = Donne du jour
    .play = Jouer la donne du jour
    .won = Donne du jour gagnée
    .waiting = La donne du jour vous attend
calendar =
    .earlier = Mois précédent
    .later = Mois suivant
    .won = { $day }, gagnée
    .won-late = { $day }, gagnée après coup
    .streak = { $rules } · jours de suite : { $now }, record : { $best }
    .trophy = Vous avez gagné toutes les donnes du jour de ce mois.
    .key = ★ gagnée le jour même · ☆ gagnée après coup, ne compte pas dans la série


## Saved games

games = Parties
    .saved = Enregistrées
    .none = Pas encore de partie. Chacune est enregistrée dès son premier coup.
    .damaged = Cette partie est endommagée : impossible de l’ouvrir.
    .on-table = sur la table
    .delete = Supprimer
    .deleted = { game-name } : partie supprimée.
    .restore = Restaurer
    .share = Partager { game-name.inline }
    .back = Retour aux parties
    .more = Voir les plus anciennes
    .fork = S’est séparée d’une autre copie de cette partie au coup { $number } ({ move-name }), le { $time }.
    .fork-ahead = Une autre copie de cette partie s’est poursuivie à partir d’ici, le { $time }.
game-state =
    { $state ->
        [won] Gagnée
        [stuck] Bloquée
        [unwinnable] Ingagnable
        [in-play] En cours
       *[unfinished] Inachevée
    }
    .looked-at = { game-state }, seulement consultée
offer-to-resume = À terminer : { game-name.inline }, { $rules }, { move-count }
own-game = Texte ou fichier
    .field = Collez une position, un relevé de partie, un lien ou un numéro de donne
    .play = Jouer
    .file = Ouvrir un fichier
    .problem = Ouverture impossible : { $cause }
    .without-server = { $cause } Sans serveur, cette page lit les liens, les numéros de donne, et les relevés ou positions au format où elle les enregistre.
save-as-file = Enregistrer dans un fichier
download-blocked = Si aucun fichier n’a été enregistré, c’est que les téléchargements sont bloqués ici. Copiez ce texte dans { $file }.
copy-deal-link = Copier le lien de la donne
copy-game-link = Copier le lien de la partie en cours
copy-link = Lien
    .done = Lien copié.
    .blocked = La copie est bloquée ici. Le lien est sélectionné : à vous de le copier.
copy-text = Texte
    .done = Texte copié.
    .blocked = La copie est bloquée ici. Le texte est sélectionné : à vous de le copier.
bad-link = Ce lien ne fonctionne pas : { $cause }
    .saved = { bad-link } Voici votre partie enregistrée.
    .fresh = { bad-link } Voici une nouvelle donne.


## Why a link, a record or a file cannot be read

problem-other = { $text }.
problem-file-unreadable = le fichier n’a pas pu être lu.
problem-game-too-large = le contenu dépasse 1 Mo.
problem-deal-number = { deal-number-rule }, et non « { $text } ».
problem-rules = la variante doit être { $names }.
problem-link-rules = la variante doit être { $names }, et non « { $text } ».
problem-link-fragment = un morceau de la partie se trouve après un #, dans « { $text } ».
problem-link-twice = { $field }= y figure deux fois, avec « { $text } » et « { $other } ».
problem-link-only-moves = il y a des coups, mais pas de numéro de donne.
problem-link-other-text = le lien contient du texte en trop.
problem-link-no-deal = le lien ne contient pas « ?deal= ».
problem-too-many-moves = il y a plus de { $most } coups.
problem-no-move = au coup { $number }, « { $text } » n’est pas un coup.
problem-illegal-move = le coup { $number }, { $move }, n’est pas permis.
    .because = { problem-illegal-move } { $reason }
problem-no-start = la partie n’a ni numéro de donne ni position valides.
problem-history = l’historique de la partie est endommagé.
problem-line = la ligne { $number }, « { $text } », est incompréhensible.
problem-version = le relevé est en version « { $text } », et non 1.
problem-deal-and-position = un relevé part d’une donne ou d’une position, pas des deux.
problem-columns = un relevé doit avoir une ligne « deal: », ou les colonnes « 1: » à « { $columns }: ».
problem-no-face-down = la variante { $rules } n’a pas de cartes cachées.
problem-reserve-face-up = dans la variante { $rules }, la réserve est face visible.
problem-card-twice = { CARD($card) } y figure deux fois.
problem-card-missing = il manque { CARD($card) }.
problem-reserve-size =
    { $reserve ->
        [dealt] la réserve doit compter { $size } cartes, ou aucune.
       *[face-up] la réserve doit compter { $size } cartes au plus.
    }
problem-no-card = « { $text } » n’est pas une carte.
problem-down-on-up = la carte cachée { $code } est posée sur une carte visible.
problem-puzzle-number = les énigmes sont numérotées de 1 à { $last } ; « { $text } » n’en fait pas partie.
problem-puzzle-coach = les énigmes ont besoin du coach, qui ne fonctionne pas ici.
problem-file-too-large = le fichier dépasse 10 Mo.
problem-file-cut-short = le fichier est incomplet ou endommagé.
problem-file-foreign = le fichier ne contient pas de statistiques de Scorpion.
problem-file-no-version = le fichier n’a pas de version valide.
problem-file-newer = le fichier est en version { $version } et vient d’un Scorpion plus récent.
problem-file-no-list =
    { $kind ->
        [result] le fichier n’a pas de liste de résultats.
        [game] le fichier n’a pas de liste de parties enregistrées.
        [puzzle] le fichier n’a pas de liste d’énigmes.
       *[mistake] le fichier n’a pas de liste d’erreurs.
    }
problem-file-result = le résultat { $number } n’a pas de champ « { $field } » valide.
problem-file-resets = la liste des remises à zéro du fichier est endommagée.
problem-file-damaged =
    { $kind ->
        [game] la partie enregistrée { $number } est endommagée.
        [puzzle] l’énigme { $number } est endommagée.
       *[mistake] la fiche de l’erreur { $number } est endommagée.
    }
problem-storage-full = le stockage de ce navigateur est plein ou bloqué.
problem-several-moves = le coup { $number }, { $move }, est ambigu. Écrivez { $moves }.
problem-card-too-often = { CARD($card) } y figure plus de { $copies } fois.
problem-card-foreign = { CARD($card) } n’existe pas dans cette variante.


## A win

win = Vous avez gagné
    .another = Nouvelle partie
    .late = Gagnée après coup, cette donne ne prolonge pas votre série quotidienne.
    .records = Nouveau record : { $records }
    .theirs = Cette partie a été gagnée
record-name =
    { $record ->
        [time] temps
        [moves] coups
       *[streak] série
    }
streak = Série
    .shared = Série : { $length }.
daily-streak = Jours de suite
    .shared = Jours de suite : { $length }.
share-win = Partager ma victoire
    .helped = { $site } : j’ai gagné { game-name.inline } ({ $kind-of-deal }) en { move-count } et { $time }, avec de l’aide.
    .shown = { $site } : j’ai gagné { game-name.inline } ({ $kind-of-deal }) en { move-count } et { $time }, avec l’aide du bouton « Solution ».
    .late = Gagnée après coup.
    .unhelped = { $site } : j’ai gagné { game-name.inline } ({ $kind-of-deal }) en { move-count } et { $time }, sans aide.
    .skill = Maîtrise : { $percent } %. Qui dit mieux ?
rival = Votre adversaire a gagné cette donne en { $time } et { move-count }.
    .skill = Sa maîtrise : { $percent } %.
    .help =
        { $help ->
            [none] Le tout sans aide.
            [shown] Le tout grâce au bouton « Solution ».
           *[some] Le tout avec un peu d’aide.
        }
    .unreadable = Le résultat contenu dans ce lien est illisible : voici donc la donne seule.
versus = Résultat
    .you = Vous
    .friend = Adversaire
    .help = Aide
    .helped =
        { $help ->
            [none] aucune
            [shown] Solution
           *[some] un peu
        }


## Statistics

statistics = Statistiques
    .none = Pas encore de partie. Jouez un coup pour commencer.
    .played = Jouées
    .in-play = { $games } en cours
    .won = Gagnées
    .percent = { $percent } %
    .best = record : { $best }
    .records = Records
    .unassisted = Sans aide
    .assisted = Avec aide
    .wins = Victoires
    .best-time = Meilleur temps
    .fewest-moves = Minimum de coups
    .recent = Parties récentes
    .help = aide : { $kinds }
    .replay = Rejouer
    .action = { $action } : { game-name }
    .note = Une partie compte comme une défaite dès que vous l’avez quittée, sauf si sa donne est reconnue ingagnable.
    .not-saving = Ce navigateur n’enregistre pas les résultats. Exportez-les pour les conserver.
rating = Cote { $rating }
    .meaning = Votre cote dépend de vos décisions, pas de la chance. Une partie est évaluée une fois finie, et seuls comptent les coups joués avant le premier recours à « Annuler » ou à une aide.
    .chart = Votre cote après vos dernières parties, de la plus ancienne à la plus récente : { $ratings }.
    .random = Coups au hasard { $rating }
    .method = La méthode { $rating }
    .best = Meilleur joueur virtuel { $rating }
    .habit = L’habitude dont l’oubli vous a coûté le plus cher ces derniers temps : « { $habit } ».
    .practise = S’entraîner
help-name =
    { $help ->
        [undo] annulation
        [restart] retour au début
        [hint] indice
        [verdict] coach
        [solution] « Solution »
        [link] coups venus d’un lien
       *[other] { $help }
    }
reset = Remettre à zéro
    .since = Comptées depuis le { $day }, date de la remise à zéro.
    .undo = Annuler la remise à zéro
    .done = Le décompte repart de zéro pour « { $rules } ». Vos étoiles du jour restent.
    .undone = Les anciennes parties de « { $rules } » comptent de nouveau.
export = Exporter
import = Importer
    .done = Importation réussie : { $things }.
    .nothing-new = Ce fichier ne contient rien de nouveau.
    .problem = Rien n’a été importé : { $cause }
    .games =
        { $count ->
            [one] { $count } partie
           *[other] { $count } parties
        }
    .learning =
        { $count ->
            [one] { $count } énigme ou erreur
           *[other] { $count } énigmes et erreurs
        }
    .cleared = Parties qu’une remise à zéro exclut des statistiques : { $count }.
learning = Progrès
    .solved = Énigmes résolues
    .first-go = Sans faute
    .mistakes = Vos erreurs
    .note = Dès que vous savez qu’une partie est perdue, la pire erreur que vous y avez faite revient sous forme d’énigme.


## The coach: hints

hint-sentence = { $hint }.
hint-peeked = { $hint }. Cet indice s’appuie sur une carte cachée
hint-move =
    { $way ->
        [reserve] Distribuer la réserve
        [column] Placer { CARD($card) } en colonne { $column }
       *[card] Poser { CARD($card) } sur { CARD($target) }
    }
hint-shifts = { hint-move } change l’endroit où tombera la réserve
hint-finishes = { hint-move } termine la suite de { $suits }
hint-uses-spare = { hint-move } utilise une carte de la réserve
hint-empties = { hint-move } vide la colonne { $source }
hint-turns-up = { hint-move } retourne une carte
hint-frees = { hint-move } libère { CARD($first) } pour { CARD($second) }
hint-uncovers = { hint-move } dégage { CARD($first) }
hint-leads-to-turn-up = { hint-frees }, ce qui permet ensuite de retourner une carte
hint-leads-to-empty = { hint-frees }, ce qui permet ensuite de vider une colonne
hint-readies = { hint-move } laisse un As ou une colonne vide là où tombera la réserve
hint-unburies = { hint-move } sort { CARD($first) } de sous { CARD($second) }, une carte qu’il lui faut
hint-habit = { $hint }. Habitude : « { $habit } »
hint-simple = { move-name.order }.
    .because = { hint-simple } Ce n’est qu’un indice sommaire : { $excuse }
hint-finishes-run = { hint-move } termine une suite
hint-slides = { hint-move } prépare un coup à venir


## The coach: verdicts

thinking = Réflexion…
no-answer = Pas de réponse : { $excuse }
no-verdict = Pas de verdict : { $excuse }
excuse-turned-off = le coach est désactivé ici.
excuse-no-workers = les Web Workers ne sont pas autorisés ici.
excuse-no-webassembly = WebAssembly n’est pas autorisé ici.
excuse-not-loaded = le coach ne s’est pas chargé.
excuse-not-started = le coach n’a pas démarré.
excuse-broke-down = le coach est tombé en panne.
excuse-too-long = le coach a mis trop de temps.
excuse-wrong-line = la solution trouvée par le coach ne gagne pas.
can-i-win = Puis-je encore gagner ?
    .short = Gagnable ?
    .aside = Revenez à votre partie pour poser la question.
verdict-winnable = Oui, cette partie est encore gagnable.
verdict-unwinnable = Non, cette partie n’est pas gagnable.
verdict-never-winnable = Non, cette partie n’est pas gagnable. Elle ne l’a jamais été, même au départ.
verdict-undecided = Impossible de trancher : le coach a manqué de temps.
verdict-lost-by = Non. { $finding }
verdict-lost-as-dealt = C’était perdu d’avance.
unseen-reason = L’explication concerne des cartes que vous n’avez pas vues.
    .reveal = Les dévoiler
rewind = Reculer
    .done = Vous revoilà avant le coup { $number }, quand la partie était gagnable. « Rétablir » vous fait avancer de nouveau.
    .needless = Inutile : cette partie est encore gagnable.
    .undecided = Le coach n’a pas trouvé de position gagnable plus tôt dans la partie.
show-me = Solution
    .step = Avancer
    .unwinnable = À partir d’ici, la partie n’est pas gagnable.
    .undecided = Le coach a manqué de temps pour trouver comment gagner.
move-of = Coup { $number } sur { $total }


## The coach: a knot

knot = Voir les cartes bloquées
    .step-through = En détail
    .page = { $first } à { $last } sur { $total } :
    .next = Suivant
    .done = Terminé
    .clause = { $clause } ;
    .last-clause = { $clause }.
    .no-space = Aucune colonne ne pourra jamais se vider : { $cards } cartes s’attendent les unes les autres.
    .king = Aucune colonne ne pourra jamais se vider, donc { CARD($card) } ne peut pas bouger.
    .ring = { $cards } cartes s’attendent les unes les autres : aucune ne peut bouger la première.
link-on-target = { CARD($card) } attend { CARD($other) }, qui est face cachée en dessous et ne pourra donc jamais se retourner
link-buried = { CARD($card) } attend { CARD($other) }, qui se trouve sous { $rest }
link-face-down = { CARD($card) } est face cachée sous { CARD($other) }
link-rides = { CARD($card) } attend { CARD($other) }, qui restera par-dessus tant que { $rest } n’aura pas bougé
link-king = { CARD($card) } attend une colonne vide ou une suite complète, et ces cartes empêchent l’une comme l’autre
link-in-reserve = { CARD($card) } attend { CARD($other) }, qui est encore dans la réserve
link-no-space = aucune colonne ne pourra jamais se vider
link-unreachable = { CARD($card) } ne pourra jamais rejoindre { CARD($other) }, quoi qu’on fasse des colonnes vides
link-none-first =
    { $count ->
        [one] { $cards } ne pourra jamais bouger, car cette carte bloque toutes les places où elle pourrait aller
       *[other] ces cartes s’attendent les unes les autres, si bien qu’aucune ne peut bouger la première : { $cards }
    }
link-none-last =
    { $count ->
        [one] { $cards } recouvre une carte sur laquelle il ne reste rien d’autre à poser
       *[other] la dernière de ces cartes à bouger en dégagera une sur laquelle il ne restera rien à poser : { $cards }
    }
link-cards = { $first }, { $second }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] la partie est déjà gagnée
        [one] { $moves } coup suffit pour gagner
       *[other] { $moves } coups suffisent pour gagner
    }
reason-searched = toutes les possibilités ont été explorées, et aucune ne gagne
reason-budget =
    { $nodes ->
        [one] la limite de { $nodes } nœud est atteinte
       *[other] la limite de { $nodes } nœuds est atteinte
    }
reason-cancelled = la recherche a été annulée


## The coach: why a move lost

cause-none = Il n’y a pas d’explication simple : toutes les façons de continuer ont été essayées, et toutes perdent.
cause-gave-space =
    { $played ->
        [no] Ce coup donnerait la colonne vide à { CARD($other) }.
       *[yes] Ce coup a donné la colonne vide à { CARD($other) }.
    }
cause-needed-space = { CARD($card) } en avait besoin d’abord.
cause-topped =
    { $played ->
        [no] Ce coup coincerait { CARD($card) } sous { CARD($other) }, la carte qu’il lui faut.
       *[yes] Ce coup a coincé { CARD($card) } sous { CARD($other) }, la carte qu’il lui faut.
    }
cause-topped-later = Ce coup finirait par coincer { CARD($card) } sous { CARD($other) }, la carte qu’il lui faut.
cause-move-first = Il fallait d’abord déplacer { CARD($card) }.
cause-too-soon = Il était trop tôt pour distribuer la réserve.
cause-reserve-fills = La réserve ne laisserait aucune colonne vide pour { CARD($card) }.
cause-reserve-topped =
    { $played ->
        [no] La réserve coincerait { CARD($card) } sous { CARD($other) }, la carte qu’il lui faut.
       *[yes] La réserve a coincé { CARD($card) } sous { CARD($other) }, la carte qu’il lui faut.
    }
cause-reserve-topped-later = La réserve finirait par coincer { CARD($card) } sous { CARD($other) }, la carte qu’il lui faut.
cause-reserve-covered =
    { $played ->
        [no] La réserve poserait { CARD($cover) } sur { CARD($other) }, dont { CARD($card) } a besoin.
       *[yes] La réserve a posé { CARD($cover) } sur { CARD($other) }, dont { CARD($card) } a besoin.
    }
cause-changed-landing =
    { $played ->
        [no] Ce coup changerait l’endroit où tombera la réserve.
       *[yes] Ce coup a changé l’endroit où tombera la réserve.
    }
cause-landing-fills = Elle ne laisserait aucune colonne vide pour { CARD($card) }.
cause-landing-tops = Elle coincerait { CARD($card) } sous { CARD($other) }, la carte qu’il lui faut.
cause-landing-covers = Elle recouvrirait { CARD($other) }, dont { CARD($card) } a besoin.
cause-gave-target =
    { $played ->
        [no] Ce coup donnerait { CARD($other) } à { CARD($cover) }.
       *[yes] Ce coup a donné { CARD($other) } à { CARD($cover) }.
    }
cause-moved-too-soon =
    { $played ->
        [no] Ce coup viendrait trop tôt.
       *[yes] Ce coup est venu trop tôt.
    }
cause-deal-first = Il fallait d’abord distribuer la réserve.


## The coach: Review

finding-won =
    { $traps ->
        [0] Vous avez gagné.
        [one] Vous avez gagné, en évitant { $traps } piège au passage.
       *[other] Vous avez gagné, en évitant { $traps } pièges au passage.
    }
finding-still-winnable = Cette partie est encore gagnable.
finding-never-winnable = Cette partie était perdue d’avance.
finding-undecided = Le coach n’a pas pu dire si cette partie est encore gagnable.
finding-lost-sometime = Cette partie n’est plus gagnable, mais le coach n’a pas pu dire depuis quand.
finding-mistake =
    { $way ->
        [reserve] Distribuer la réserve au coup { $number } vous a coûté la victoire.
        [column] Le coup { $number }, { CARD($card) } en colonne { $column }, vous a coûté la victoire.
       *[card] Le coup { $number }, { CARD($card) }, vous a coûté la victoire.
    }
finding-bad-luck = D’après ce que vous pouviez voir, le coup { $number }, { move-name }, n’était pas une erreur, mais il vous a coûté la victoire à cause des cartes cachées.
finding-would-keep = Pour pouvoir encore gagner, il fallait jouer :
review = Analyse
    .move = Coup { $number }, { move-name }.
    .winnable = La partie est encore gagnable.
    .unwinnable = La partie n’est pas gagnable.
    .undecided = Le coach n’a pas pu dire si la partie est gagnable.
    .already-lost = La partie était déjà perdue, mais vous ne pouviez pas le voir.
    .hidden = Cartes cachées
    .why-lost = Pourquoi ?
    .winning = Coups gagnants
    .these-keep = Ces coups permettent encore de gagner : { $moves }.
    .hindsight = Il fallait connaître les cartes cachées pour le savoir.
    .trap = Ici, un faux pas vous aurait fait perdre : { $moves }. Essayez pour voir pourquoi.
    .and-more =
        { $others ->
            [one] { $moves } et { $others } autre
           *[other] { $moves } et { $others } autres
        }
    .losing-move = Coup perdant
    .why-not = Pourquoi pas ?
    .next-trap = Piège suivant
    .first-trap = Premier piège
    .next-mistake = Autre erreur
    .first-mistake = 1re erreur
    .settles-nothing = Ce coup est réversible, il ne coûte donc rien. Essayez le suivant.
that-loses = Ce coup fait perdre la partie.
review-keeps = Oui, ce coup permet encore de gagner.
    .offer = Les coups essayés dans l’Analyse permettent encore de gagner.
    .keep = Continuer d’ici
review-wins = Gagné ! Ces coups terminent la partie.
    .offer = Vous avez trouvé comment gagner dans l’Analyse. Vous pouvez garder cette victoire : elle comptera comme obtenue avec aide.
    .keep = Garder la victoire
timeline = Fil de la partie
    .end = Après le dernier coup
    .previous = Coup précédent
    .next = Coup suivant


## The coach: skill and luck

skill = Maîtrise
    .percent = { $percent } %
    .figure = Maîtrise { $percent } %
    .meaning = La maîtrise, c’est la part de vos chances que vous avez su conserver. La chance indique de combien de points votre probabilité de gagner a monté ou baissé à mesure que les cartes cachées se dévoilaient. La courbe montre cette probabilité, pour quelqu’un qui joue bien sans regarder sous les cartes.
luck =
    { $size ->
        [one] Chance { $points } point
       *[other] Chance { $points } points
    }
odds = D’après les cartes visibles, il y avait { $percent } % de chances de gagner.
    .mistake = Ce coup a fait tomber vos chances de gagner de { $before } % à { $after } %.
    .better = Il valait mieux jouer { move-name }.
    .hinted = Le coach vous a indiqué ce coup en connaissant les cartes cachées.
    .slip = Une petite imprécision, de { $before } % à { $after } %, qui ne compte pas pour la maîtrise.
    .swing = Ce que ce coup a dévoilé a fait passer vos chances de gagner de { $before } % à { $after } %.
trial-best = Oui. D’après les cartes visibles, il n’y a pas de meilleur coup.
trial-sound = D’après les cartes visibles, ce n’est pas une erreur.
trial-mistake = Ce coup fait tomber vos chances de gagner de { $before } % à { $after } %.
compare = Comparer
    .move = { move-name } : { $percent } %
    .all = Jouez un coup pour l’essayer. Chances de gagner en jouant { $moves }.
    .idle = Ces coups sont réversibles et ne coûtent rien : { $moves }.
story-won =
    { $worst ->
        [0] Vous avez gagné, sans erreur manifeste.
       *[other] Vous avez gagné, mais en prenant un risque inutile au coup { $worst }.
    }
story-so-far =
    { $worst ->
        [0] Jusqu’ici, vous n’avez fait aucune erreur manifeste.
       *[other] Jusqu’ici, votre pire décision est le coup { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] C’est la faute des cartes : personne n’aurait pu gagner cette partie.
       *[other] Personne n’aurait pu gagner cette partie, mais d’après ce que vous pouviez voir, le coup { $worst } était une erreur.
    }
story-bad-luck =
    { $worst ->
        [0] Les cartes cachées vous ont fait perdre au coup { $lost }. Vous n’avez fait aucune erreur manifeste.
       *[other]
            { $focus ->
                [0] Les cartes cachées vous ont fait perdre au coup { $lost }. Par ailleurs, le coup { $worst } était une erreur.
               *[other]
                    { $same ->
                        [1] Le coup { $focus } a été votre erreur la plus coûteuse, et les cartes cachées ont fait le reste au coup { $lost }.
                       *[other] Le coup { $focus } était une erreur, et le coup { $worst } une erreur plus grave. Entre les deux, les cartes cachées vous ont fait perdre.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] Une erreur au coup { $lost } vous a coûté cette partie.
       *[other] Une erreur au coup { $lost } vous a coûté cette partie, mais le coup { $focus } avait réduit vos chances davantage.
    }


## The coach: why a move was a mistake

why-move =
    { $way ->
        [reserve] Distribuer la réserve
       *[other] Jouer { move-name }
    }
why-none = { why-move } n’a pas cet effet.
why-no-reason = Il n’y a pas d’explication simple : la différence n’apparaît que bien des coups plus tard.
why-turns-up = { why-move } retourne une carte.
why-leads-to-turn-up = { why-move } libère { CARD($first) } pour { CARD($second) }, ce qui permet ensuite de retourner une carte.
why-empties = { why-move } vide une colonne.
why-leads-to-empty = { why-move } libère { CARD($first) } pour { CARD($second) }, ce qui permet ensuite de vider une colonne.
why-readies = { why-move } laisse un As ou une colonne vide là où tombera la réserve.
why-unburies = { why-move } sort { CARD($first) } de sous { CARD($second) }, une carte qu’il lui faut.
why-frees = { why-move } libère { CARD($first) } pour { CARD($second) }.
why-shows-reserve = Distribuer la réserve dévoile trois cartes de plus avant votre choix.
why-wastes-space = { why-move } utilise une colonne vide, et ne mène ni à en vider une autre ni à retourner une carte.
why-takes-kings-space = { why-move } occupe votre seule colonne vide, alors qu’un autre Roi est caché.
why-takes-last-space = { why-move } occupe votre seule colonne vide.
why-takes-space = { why-move } utilise une colonne vide.
why-covers = Distribuer la réserve recouvre { CARD($first) }, dont { CARD($second) } a besoin.
why-deals = Distribuer la réserve vous ôte le choix du moment.
why-unreadies = { why-move } vous prive d’un As ou d’une colonne vide où la réserve pourrait tomber.
why-buries = { why-move } coince { CARD($first) } sous { CARD($second) }, une carte qu’il lui faut.
why-takes-target = { why-move } recouvre { CARD($first) }, dont une carte cachée pourrait avoir besoin.
why-piles = { why-move } entasse encore des cartes sur des cartes cachées.
why-turns-up-in =
    { $moves ->
        [1] { why-move } retourne une carte tout de suite.
       *[other] { why-move } permet de retourner une carte en { move-count }.
    }
why-chain =
    { $moves ->
        [1] { why-move } ne mène à aucun autre coup en vue.
       *[other] { why-move } lance un enchaînement de { move-count }, dont chacun permet le suivant.
    }


## The method

habit = Habitude : « { $habit } ».
habit-lead-somewhere = Jouez des coups qui mènent quelque part
    .rule =
        { $hidden ->
            [no] Choisissez un coup qui vide une colonne, ou qui dégage une carte sur laquelle une autre peut se poser.
           *[yes] Choisissez un coup dont l’enchaînement retourne une carte ou, à défaut, un coup qui vide une colonne ou qui dégage une carte sur laquelle une autre peut se poser.
        }
habit-open-up = Ouvrez le jeu
    .rule = Choisissez un coup dont l’enchaînement retourne une carte ou vide une colonne.
habit-turn-up = Retournez vite des cartes
    .rule = Choisissez le coup dont l’enchaînement retourne une carte en le moins de coups possible.
habit-keep-unburied = Ne coincez pas les cartes
    .rule = Évitez d’empiler sur une carte celle-là même où elle doit se poser, et déplacez une telle pile si vous le pouvez.
habit-keep-spaces = Économisez les colonnes vides
    .rule =
        { $hidden ->
            [no] N’occupez une colonne vide que si l’enchaînement de ce coup vide une colonne.
           *[yes] N’occupez une colonne vide que si l’enchaînement de ce coup retourne une carte ou vide une colonne.
        }
habit-save-targets = Laissez de la place aux cartes cachées
    .rule = Ne recouvrez pas une carte sur laquelle pourrait se poser une carte que vous n’avez pas encore vue.
habit-long-chain = Visez les longs enchaînements
    .rule = Choisissez le coup dont l’enchaînement est le plus long, sans qu’il soit utile de compter au-delà de cinq coups.
habit-hold-reserve = Préparez l’arrivée de la réserve
    .rule = Attendez pour distribuer la réserve, et tâchez que les colonnes 1 à 3 soient vides ou se terminent par un As.


## Puzzles

puzzles = Énigmes
    .not-loaded = Oups, le jeu ne s’est pas chargé en entier. Actualisez la page.
puzzle = Énigme { $number } · { grade-name }
    .own = Une de vos erreurs
    .lose = Quel coup fait perdre ? Jouez-le. Tous les autres permettent encore de gagner.
    .win = Gagnez à partir d’ici.
    .best = Trouvez le meilleur coup.
    .mistake = Vous avez fait une erreur ici. Trouvez un meilleur coup.
    .not-best = Non, il y a mieux à faire que de jouer { move-name }.
    .shown-best = Le meilleur coup est de jouer { move-name }.
    .settles-nothing = Cette carte pourrait aussitôt revenir à sa place : choisissez donc un autre coup.
    .played = Dans votre partie, vous avez choisi de jouer { move-name }.
    .next = Énigme suivante
    .show-answer = Voir la réponse
    .play-marked = Jouez le coup indiqué.
    .solved = Énigme résolue.
    .followed = Voilà, c’est ça.
    .trap = Le piège était de jouer { move-name }.
    .see-trap = Voir le piège
    .hint = Imaginez que vous jouiez { move-name }. Qu’est-ce que cela bloquerait ?
    .found-loser = Bien vu : jouer { move-name } fait perdre.
    .shown-loser = Le coup perdant, c’est { move-name }.
    .keeps = Non, jouer { move-name } permet encore de gagner. Le coup est donc annulé.
    .go-on = Bien. Continuez jusqu’à la victoire.
    .share = Partager l’énigme
    .shared = { $site }, énigme { $number } :


## The lesson

welcome =
    { $suits ->
        [alternating] But : ranger du Roi à l’As, en alternant rouge et noir.
       *[other] But : ranger chaque couleur du Roi à l’As.
    }
    .face-down = Cartes cachées
    .lesson = Leçon d’une minute
lesson = Leçon
    .step = { $number }/{ $total } · { $words }
    .target =
        { $suits ->
            [alternating] Une carte ne se pose que sur une carte qui vaut un de plus, rouge sur noir ou noir sur rouge, si celle-ci n’est pas recouverte.
           *[other] Une carte ne se pose que sur celle de sa couleur (pique, cœur…) qui vaut un de plus, si celle-ci n’est pas recouverte.
        } Touchez { CARD($card) } en colonne 2 pour l’envoyer sur { CARD($target) }, ou faites glisser la carte.
    .block = Une carte recouverte peut bouger aussi, en emportant tout ce qui est dessus. Touchez { CARD($card) } en colonne 7 pour l’envoyer sur { CARD($target) }.
    .space =
        { $space ->
            [any-card] N’importe quelle carte peut occuper une colonne vide.
           *[king] Seul un Roi peut occuper une colonne vide.
        } Touchez { CARD($card) } pour l’envoyer en colonne 2.
    .fold = Une bande plus foncée, comme Q–{ CARD("9H") }, représente des cartes déjà dans l’ordre.
    .reserve = La pile face cachée, dans le coin en haut, c’est la réserve. Touchez-la. Une fois par partie, elle pose une carte sur chacune des trois premières colonnes.
    .spare = Les deux cartes dans le coin en haut forment la réserve. Jouez chacune quand elle peut se poser. Touchez { CARD($card) } pour l’envoyer sur { CARD($target) }.
    .run =
        Touchez { CARD($card) } en colonne 4 pour l’envoyer sur { CARD($target) }. { $suits ->
            [alternating] Treize cartes rangées du Roi à l’As quittent le tableau. Quatre suites comme celle-ci, et c’est gagné.
           *[other] Une couleur rangée du Roi à l’As quitte le tableau. Quatre suites comme celle-ci, et c’est gagné.
        }
    .trap = Certains coups font perdre la partie. Essayez-en un : touchez { CARD($card) } en colonne 4 pour l’envoyer sur { CARD($target) }.
    .done = Vous connaissez les règles. Certains coups font perdre, alors anticipez. « Annuler » reprend n’importe quel coup.
    .over = La leçon est finie. Choisissez « Commencer ».
    .undo = En cours de partie, « Annuler » permet de reprendre le coup.
    .other-move = Ce coup est permis aussi. Pour l’instant, jouez celui qui est indiqué.
    .skip = Passer
    .start-playing = Commencer


## The guide

guide = Comment jouer
    .rules = Règles
    .method = Méthode
    .relatives = Cousins
guide-goal = Le but
    .text =
        { $suits ->
            [alternating] Formez des suites du Roi à l’As, en alternant cartes rouges et noires. Une suite complète quitte le tableau toute seule, et il en faut quatre pour gagner.
           *[other] Formez des suites du Roi à l’As dans une même couleur (pique, cœur…). Une suite complète quitte le tableau toute seule, et il en faut quatre pour gagner.
        }
guide-moving = Déplacer les cartes
    .text =
        { $suits ->
            [alternating] Touchez ou faites glisser n’importe quelle carte visible, même enfouie sous d’autres. Elle emporte toutes celles qui la recouvrent. Elle se pose au bout d’une autre colonne, sur une carte qui vaut un de plus, rouge sur noir ou noir sur rouge. S’il y en a plusieurs, touchez la carte et le jeu choisit au mieux ou vous pose la question ; faites-la glisser pour choisir vous-même.
            [four] Touchez ou faites glisser n’importe quelle carte visible, même enfouie sous d’autres. Elle emporte toutes celles qui la recouvrent. Elle se pose sur la carte de sa couleur qui vaut un de plus, à condition que celle-ci soit au bout d’une autre colonne. Appuyez longuement sur une carte pour voir où se trouve celle qu’il lui faut.
           *[other] Touchez ou faites glisser n’importe quelle carte visible, même enfouie sous d’autres. Elle emporte toutes celles qui la recouvrent. Elle se pose au bout d’une autre colonne, sur une carte de sa couleur qui vaut un de plus. S’il y en a plusieurs, touchez la carte et le jeu choisit au mieux ou vous pose la question ; faites-la glisser pour choisir vous-même.
        }
guide-losing = Comment on perd
    .text =
        { $reserve ->
            [face-up] La partie est bloquée quand plus aucune carte ne peut bouger.
           *[dealt] La partie est bloquée quand la réserve est vide et que plus aucune carte ne peut bouger.
        } Rien ne se pose sur un As, et une carte ne peut pas aller sur une carte de sa propre colonne. Vous pouvez annuler à volonté.
guide-spaces = Les colonnes vides
    .text =
        { $space ->
            [any-card] Toute carte visible, même déjà à sa place, peut aller dans une colonne vide avec ce qui la recouvre. Si vous la touchez, elle va si possible sur la carte qui vaut un de plus, et sinon dans une colonne vide. Faites-la glisser pour choisir.
           *[king] Seul un Roi, avec ce qui le recouvre, peut occuper une colonne vide.
        }
guide-reserve = La réserve
    .text =
        { $reserve ->
            [face-up] Elle est face visible et ne se distribue jamais. Ses cartes se jouent une par une, comme les autres, et rien ne se pose dessus.
           *[dealt] Distribuez-la une seule fois, quand vous voulez : elle pose une carte sur chacune des trois premières colonnes. Avec de vraies cartes, on ne peut pas la reprendre, mais ici « Annuler » le permet.
        }
guide-winnable = Quand on connaît toutes les cartes, { $percent } % des donnes de la variante { $rules } sont gagnables.
guide-method =
    { $reserve ->
        [face-up] Regardez tous les coups possibles.
       *[dealt] Regardez tous les coups possibles, y compris distribuer la réserve.
    } Appliquez ces habitudes dans l’ordre : pour chacune, ne gardez que les coups qui la respectent le mieux. Jouez ensuite n’importe lequel de ceux qui restent.
    .try = Essayer
    .wins = Sur toutes les donnes de la variante { $rules }, on en gagne { $random } % en jouant au hasard et { $method } % avec cette méthode. Notre meilleur joueur virtuel en gagne { $best } %, sans regarder sous les cartes.
guide-chain = Les enchaînements
    .text = Un coup peut dégager une carte sur laquelle une autre peut se poser. Ce deuxième coup peut en permettre un troisième, et ainsi de suite. L’enchaînement d’un coup comprend ce coup lui-même et tous ceux qu’il entraîne. Ici, les trois cartes entourées peuvent être jouées l’une après l’autre.
guide-cousins = Entre Spider et Yukon
    .text = Au Scorpion, on gagne en formant des suites, comme au Spider, et on déplace n’importe quelle carte avec tout ce qui la recouvre, comme au Yukon.
    .rates = La difficulté du Spider dépend du nombre de couleurs. Les taux de réussite souvent cités, que nous n’avons pas mesurés, sont d’environ 33 % au Spider à une couleur, 5 % au Spider à quatre couleurs et 25 % au Yukon.
cousins-game = Jeu
    .scorpion = Scorpion
    .spider = Spider
    .yukon = Yukon
cousins-decks = Paquets
    .scorpion = un
    .spider = deux
    .yukon = un
cousins-columns = Colonnes
    .scorpion = sept
    .spider = dix
    .yukon = sept
cousins-builds = On empile
    .scorpion = par couleur
    .spider = toutes couleurs mêlées
    .yukon = en alternant rouge et noir
cousins-moves = On déplace
    .scorpion = toute carte visible, avec ce qui la recouvre
    .spider = seulement des cartes dans l’ordre, d’une même couleur
    .yukon = toute carte visible, avec ce qui la recouvre
cousins-won = On gagne
    .scorpion = avec quatre suites, chacune d’une couleur
    .spider = avec huit suites, chacune d’une couleur
    .yukon = en montant quatre piles à partir des As
