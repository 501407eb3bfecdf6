### French. Machine-made, and not yet checked by native speakers.
### en.ftl has the comments for translators.
###
### Terms: Solitaire Scorpion; couleur (suit, never red or black): trèfle, carreau, cœur, pique;
### As, Valet, Dame, Roi; colonne (vide); réserve; suite (run); donne (a deal); distribuer (to deal);
### défi du jour (daily deal); série (streak); série de défis (daily streak); partie (game);
### coup (move); face visible, face cachée; coincer (bury); gagnable; piège (trap); Annuler (Undo);
### Rétablir (Redo); Recommencer (Restart); Reculer (Rewind); Indice (Hint); Solution (Show me);
### variante (rules); Analyse (Review); énigme (puzzle); maîtrise (skill); chance (luck);
### chances de gagner (odds); habitude (habit); enchaînement (chain); méthode; cote (rating).
### The player is "vous". No-break spaces stand before : ; ? ! % and inside « ».
### In a sentence a card takes its article, by one of these cases: le, Le, du, au.
### move-name may be an infinitive or a pair of cards, so it mostly follows a colon.

language-name = Français
language-direction = ltr


## Cards, lists and games

card = { CARD($card, case: "le") }
card-sign =
    { $case ->
        [le] { $rank ->
            [A] l’{ $face }
            [Q] la { $face }
           *[other] le { $face }
        }
        [Le] { $rank ->
            [A] L’{ $face }
            [Q] La { $face }
           *[other] Le { $face }
        }
        [du] { $rank ->
            [A] de l’{ $face }
            [Q] de la { $face }
           *[other] du { $face }
        }
        [au] { $rank ->
            [A] à l’{ $face }
            [Q] à la { $face }
           *[other] au { $face }
        }
       *[undefined] { $face }
    }
card-name =
    { $case ->
        [le] { $rank ->
            [A] l’{ rank-name }
            [Q] la { rank-name }
           *[other] le { rank-name }
        }
        [Le] { $rank ->
            [A] L’{ rank-name }
            [Q] La { rank-name }
           *[other] Le { rank-name }
        }
        [du] { $rank ->
            [A] de l’{ rank-name }
            [Q] de la { rank-name }
           *[other] du { rank-name }
        }
        [au] { $rank ->
            [A] à l’{ rank-name }
            [Q] à la { rank-name }
           *[other] au { rank-name }
        }
       *[undefined] { rank-name }
    } de { suit-name }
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
card-words =
    .ranks = un/1, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, valet, dame/reine, roi
    .suits = trèfles, carreaux, cœurs/coeur/coeurs, piques
    .between = de/le/la/l’
both = { $first } et { $second }
either = { $first } ou { $second }
list-comma = { $first }, { $second }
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
        [daily] Défi du { $day }
        [position] Votre position
       *[deal] Donne { $deal }
    }
    .inline =
        { $kind ->
            [daily] le défi du { $day }
            [position] une position personnalisée
           *[deal] la donne { $deal }
        }
    .graded = { game-name } · { grade-name }
move-name =
    { $way ->
        [reserve] distribuer la réserve
        [column] { CARD($card, case: "le") } en colonne { $column }
       *[card] { CARD($card, case: "le") } sur { CARD($target, case: "le") }
    }
    .button =
        { $way ->
            [reserve] Réserve
            [column] { move-name }
           *[card] { CARD($card) }
        }
    .order =
        { $way ->
            [reserve] Distribuez la réserve
            [column] Mettez { CARD($card, case: "le") } en colonne { $column }
           *[card] Mettez { CARD($card, case: "le") } sur { CARD($target, case: "le") }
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
    .layout = { layout-seven-columns } Dans les colonnes 1 à 4, les trois premières cartes sont face cachée. Chacune se retourne dès que plus rien ne la recouvre.
rules-scorpion-ii = Scorpion II
    .summary = Comme en Classique, avec seulement neuf cartes cachées.
    .layout = { layout-seven-columns } Dans les colonnes 1 à 3, les trois premières cartes sont face cachée. Chacune se retourne dès que plus rien ne la recouvre.
rules-wasp = Guêpe
    .summary = Comme en Classique, mais une colonne vide accepte n’importe quelle carte.
    .layout = { rules-classic.layout }
rules-three-blind-mice = Trois souris
    .summary = Dix colonnes courtes, neuf cartes cachées et deux cartes en réserve, à jouer quand vous voulez.
    .layout = Un jeu de 52 cartes est réparti en dix colonnes de cinq, et les deux cartes restantes forment la réserve. Dans les colonnes 8 à 10, les trois premières cartes sont face cachée. Chacune se retourne dès que plus rien ne la recouvre.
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
layout-of-several-targets = Les 52 cartes sont réparties en sept colonnes de sept, et les trois cartes restantes forment la réserve. Dans les colonnes 1 à 4, les trois premières cartes sont face cachée. Chacune se retourne dès que plus rien ne la recouvre.


## The page

site-name = Scorpion
site-title = Solitaire Scorpion
site-description = { $title } : un jeu gratuit et tranquille, qui fonctionne même hors ligne.
needs-script = { $name } a besoin de JavaScript.
not-started = Le jeu n’a pas démarré. Il lui faut une connexion lors de la première visite, et un navigateur de 2022 ou plus récent.
from-disk = Cette page ne fonctionne que sur un site web. Pour jouer sur cet ordinateur, il vous faut le jeu en un seul fichier. La personne qui vous a donné ce dossier peut créer ce fichier avec la commande suivante :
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
restart = Recom­mencer
    .nothing = Vous êtes déjà au début.
hint = Indice
new-deal = Nouvelle donne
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
    .offer = La partie est pour ainsi dire gagnée.
no-moves = Plus aucun coup
    .slides = Plus aucun coup utile
only-slides = Les coups qui restent ne sont que des allers-retours, qui ne mènent à rien.
no-move-is-left = Il ne reste aucun coup à jouer.


## The board

board = Tableau
    .keys = Les flèches passent d’une carte à l’autre, Entrée joue la carte et le point d’interrogation donne la liste des touches.
board-fold = Cartes repliées, { NAME($first, case: "du") } { NAME($last, case: "au") }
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
can-take = { CARD($follower, case: "Le") } peut aller sur { CARD($card, case: "le") }.
which-column = Dans quelle colonne mettre { CARD($card, case: "le") } ?
    .before-reserve = { which-column } La réserve sera distribuée sur les colonnes 1 à { $last }.
fan-advice = Appuyez longuement sur une grande colonne pour l’étaler.
one-tap = Un seul appui a suffi pour déplacer { CARD($card, case: "le") }.
    .offer = Préférez-vous toucher la carte, puis sa destination ?
    .accept = Jouer en deux appuis
    .where = Pour jouer en deux appuis, voyez « { settings } ».


## Why a move is refused

refusal-unseen = Cette carte est face cachée.
refusal-placed = { CARD($card, case: "Le") } est déjà sur { CARD($target, case: "le") }.
refusal-same-column = { CARD($card, case: "Le") } ne va que sur { CARD($target, case: "le") }, qui est dans la même colonne.
refusal-covered = { CARD($card, case: "Le") } ne va que sur { CARD($target, case: "le") }, qui est sous d’autres cartes.
refusal-target-unseen = { CARD($card, case: "Le") } ne va que sur { CARD($target, case: "le") }, qui est encore face cachée.
refusal-target-spare = { CARD($card, case: "Le") } ne va que sur { CARD($target, case: "le") }, qui est encore dans la réserve.
refusal-no-space = Un Roi ne peut aller que dans une colonne vide, et il n’y en a pas.
refusal-king-on-card = Un Roi ne peut aller que dans une colonne vide.
refusal-not-king = Seul un Roi peut occuper une colonne vide.
refusal-on-ace = Aucune carte ne se pose sur un As.
refusal-wrong-suit = Mauvaise couleur : { CARD($card, case: "le") } ne va que sur { CARD($target, case: "le") }.
refusal-wrong-rank = Mauvaise valeur : { CARD($card, case: "le") } ne va que sur { CARD($target, case: "le") }.
refusal-none-empty = Aucune colonne n’est vide.
refusal-no-such-column = Cette colonne n’existe pas.
refusal-slot = Inutile d’apporter les cartes ici. Dès qu’elles forment une suite du Roi à l’As, elles y viennent toutes seules.
refusal-reserve-spare = Les cartes de cette réserve se jouent une par une.
refusal-reserve-spent = La réserve est vide.
refusal-no-target = { CARD($card, case: "Le") } pourra bouger quand une autre colonne se terminera par { $targets }.
refusal-no-other-target = { CARD($card, case: "Le") } est déjà à sa place, et aucune autre colonne ne se termine par { $targets }.
refusal-no-fit = { CARD($card, case: "Le") } ne va que sur { $targets }.
refusal-own-column = { CARD($card, case: "Le") } est déjà dans cette colonne.
refusal-names-source = Dans cette variante, un coup n’indique pas la colonne de départ de la carte.


## Settings

settings = Réglages
    .play = Jeu
    .display = Affichage
    .controls = Commandes
setting-language = Langue
    .offline = Impossible de charger cette langue ({ $language }). Réessayez une fois en ligne.
setting-deals = Nouvelles donnes
    .note = Toutes les donnes sont gagnables, sauf si vous choisissez « Au hasard »
    .level = Selon ma cote
    .winnable = Tous niveaux
    .easy = Facile
    .medium = Moyen
    .hard = Difficile
    .expert = Expert
    .any = Au hasard
setting-verdicts = Me dire après chaque coup si je peux encore gagner
setting-hints = Indices
    .note = En trichant, les indices regardent les cartes cachées et trouvent comment gagner, si c’est possible
    .winning = En trichant
    .fair = Sans tricher
setting-movable = Signaler les cartes jouables
setting-sound = Son
setting-speed = Vitesse
    .note = Pour le mouvement des cartes, y compris dans « Solution »
    .slow = Lente
    .normal = Normale
    .fast = Rapide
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
    .note = Sauf dans la variante { rules-scorpion-tail }, où le rouge va sur le noir
setting-large-print = Gros caractères
setting-left-handed = Pour gauchers
setting-two-taps = Toucher la carte, puis sa destination
    .note = Aucune carte ne bouge tant que vous n’avez pas indiqué où la poser
setting-letter-keys = Raccourcis par lettre
setting-move-buttons = Boutons de coups
    .note = Un bouton par coup possible, sous les cartes


## Keys

keys = Touches
key-arrows = Flèches
    .use = Passer d’une carte à l’autre. Les touches Début et Fin mènent aux deux bouts de la colonne.
key-enter = Entrée
    .use = Jouer la carte. S’il faut choisir une colonne, tapez son numéro.
key-shift-enter = Maj+Entrée
    .use = Choisir vous-même la colonne : tapez son numéro, ou 0 pour 10.
key-card = 8h
    .use = Tapez une carte pour l’atteindre : 8h pour le 8 de cœur, kc pour le Roi de trèfle. C = trèfle, D = carreau, H = cœur, S = pique ; J = Valet, Q = Dame, K = Roi.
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
    .to-space = Mettez { NAME($card, case: "le") } en colonne { $column }
find-card = Trouver une carte
    .field = Carte, par exemple dame de pique ou 8h (8 de cœur)
    .columns = Colonnes
where-collected = { CARD($card, case: "Le") } fait partie d’une suite terminée.
where-absent = { CARD($card, case: "Le") } n’existe pas dans cette variante.
where-unseen = { CARD($card, case: "Le") } est encore face cachée.
where-reserve = { CARD($card, case: "Le") } est dans la réserve.
where-column =
    { $cards ->
        [0] { CARD($card, case: "Le") } est au bout de la colonne { $column }.
       *[other] { CARD($card, case: "Le") } est en colonne { $column }, sous { card-count }.
    }
it-can-move = Cette carte est jouable.
read-reserve = Réserve : { $contents }.
read-column = Colonne { $column } : { $contents }.
    .empty = Colonne { $column } : vide.
    .face-down = { card-count } face cachée
    .sequence = { CARD($first, case: "du") } { CARD($last, case: "au") }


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
said-undone = Coup annulé. { NAME($card, case: "Le") } revient en colonne { $column }.
    .spare = Coup annulé. { NAME($card, case: "Le") } revient dans la réserve.
    .reserve = Coup annulé. La réserve revient à sa place.
    .restart = Retour au début annulé.
said-dealt = Réserve distribuée sur les colonnes 1 à { $last } : { $names }.
said-onto =
    { $cards ->
        [0] { NAME($card, case: "Le") } va sur { NAME($target, case: "le") }, en colonne { $column }.
       *[other] { NAME($card, case: "Le") } va sur { NAME($target, case: "le") }, en colonne { $column }, avec { card-count }.
    }
said-to-space =
    { $cards ->
        [0] { NAME($card, case: "Le") } va en colonne { $column }.
       *[other] { NAME($card, case: "Le") } va en colonne { $column }, avec { card-count }.
    }
said-column-ends = La colonne { $column } se termine par { NAME($card, case: "le") }.
said-column-empty = La colonne { $column } est vide.
said-reserve-holds = Dans la réserve : { $names }.
said-turned-up = Carte retournée : { NAME($card, case: "le") }.
said-collected = Suite à { suit-name } terminée, { $run } sur 4.
    .any = Suite terminée, { $run } sur 4.
said-won = Vous avez gagné !


## Deals

choose-deal = Donne par numéro
    .field = Numéro de donne
    .problem = Cette donne n’existe pas : { deal-number-rule }.
deal-number-rule = un numéro de donne est un nombre entier à partir de 1, de 20 chiffres au plus
deal-is-winnable = Cette donne est gagnable. Niveau : { grade-name }.
    .daily = Le défi du { $day } est gagnable. Niveau : { grade-name }.
level-moved =
    { $direction ->
        [up] Vos donnes deviennent plus difficiles. Niveau : { grade-name }.
       *[down] Vos donnes deviennent plus faciles. Niveau : { grade-name }.
    }
no-list-of-deals = La liste des donnes gagnables ne s’est pas chargée : celle-ci est donc tirée au hasard.
    .daily = La liste des donnes gagnables ne s’est pas chargée : il n’y a donc pas de défi du jour.
picker = Choisir une variante
    .levels = Le Scorpion à une, deux ou quatre couleurs
    .relatives = Ses cousins
    .button = Variante : { $rules }
    .chosen = { $rules } : { $summary }
daily = Défi
    .entry = Défi du jour
    .play = Jouer le défi du jour
    .won = Défi du jour gagné
    .waiting = Le défi du jour vous attend
calendar =
    .earlier = Mois précédent
    .later = Mois suivant
    .won = { $day }, défi gagné
    .won-late = { $day }, défi gagné en retard
    .streak = { $rules } · série de défis : { $now }, record : { $best }
    .trophy = Trophée pour { $month } : vous avez gagné tous les défis du mois.
    .key = ★ gagné le jour même · ☆ gagné en retard (ne compte pas pour votre série de défis)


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
    .back = Retour à « { games } »
    .more = Voir les plus anciennes
    .fork = Vous avez aussi joué cette donne autrement. Cette partie diffère à partir du coup { $number } : { move-name } ({ $time }).
    .fork-ahead = Vous avez aussi continué à partir d’ici dans une autre copie de cette partie ({ $time }).
game-state =
    { $state ->
        [won] Gagnée
        [stuck] Bloquée
        [unwinnable] Perdue d’avance
        [in-play] En cours
       *[unfinished] Inachevée
    }
    .looked-at = Ouverte, mais pas jouée
offer-to-resume = À terminer : { game-name.inline }, { $rules }, { move-count }
own-game = Ouvrir une partie
    .field = Collez un lien, un numéro de donne ou le texte d’une partie
    .play = Jouer
    .file = Ouvrir un fichier
    .problem = Ouverture impossible : { $cause }
    .without-server = { $cause } Collez un lien, un numéro de donne ou le texte d’une partie enregistrée par cette page, sans le modifier.
save-as-file = Enregistrer dans un fichier
download-blocked = Si aucun fichier n’a été enregistré, c’est que les téléchargements sont bloqués ici. Copiez ce texte dans { $file }.
copy-deal =
    .link = Copier le lien de la donne
    .text = Copier le texte de la donne
copy-game =
    .link = Copier le lien de la partie en cours
    .text = Copier le texte de la partie en cours
paste-this = Pour y jouer dans { $site }, copiez tout ce texte. Choisissez « { menu } », « { games } », « { own-game } », puis collez-le.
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
problem-version = la partie est enregistrée en version « { $text } », et non 1.
problem-deal-and-position = une partie commence par un numéro de donne ou par des colonnes de cartes, pas les deux.
problem-columns = une partie doit avoir une ligne « deal: », ou les colonnes « 1: » à « { $columns }: ».
problem-no-face-down = la variante { $rules } n’a pas de cartes cachées.
problem-reserve-face-up = dans la variante { $rules }, la réserve est face visible.
problem-card-twice = { CARD($card, case: "le") } y figure deux fois.
problem-card-missing = il manque { CARD($card, case: "le") }.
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
problem-card-too-often = { CARD($card, case: "le") } y figure plus de { $copies } fois.
problem-card-foreign = { CARD($card, case: "le") } n’existe pas dans cette variante.


## A win

win = Vous avez gagné
    .another = Jouer encore
    .late = Gagné en retard, ce défi ne compte pas pour votre série de défis.
    .records = Nouveau record personnel : { $records }
    .theirs = Cette partie a été gagnée
record-name =
    { $record ->
        [time] temps
       *[streak] série
    }
streak = Série
    .shared = Série : { $length }.
daily-streak = Série de défis
    .shared = Série de défis : { $length }.
share-win = Partager ma victoire
    .graded = { $rules }, { grade-name }
    .helped = { $site } : j’ai gagné { game-name.inline } ({ $kind-of-deal }) en { move-count } et { $time }, avec de l’aide.
    .shown = { $site } : j’ai gagné { game-name.inline } ({ $kind-of-deal }) en { move-count } et { $time }, avec l’aide du bouton « Solution ».
    .late = Défi gagné en retard.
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
    .records = Vos records
    .unassisted = Sans aide
    .assisted = Avec aide
    .wins = Victoires
    .best-time = Meilleur temps
    .recent = Parties récentes
    .help = aide : { $kinds }
    .replay = Rejouer
    .action = { $action } : { game-name }
    .note = Une partie compte comme une défaite dès que vous la quittez pour une autre, sauf si l’on sait que la donne était perdue d’avance.
    .not-saving = Ce navigateur n’enregistre pas les résultats. Exportez-les pour les conserver.
rating = Cote { $rating }
    .meaning = Les bons coups font monter votre cote, et les erreurs la font baisser. La chance ne compte pas. Chaque partie est notée quand elle se termine. Dès que vous utilisez « Annuler » ou une autre aide, les coups suivants de cette partie ne comptent plus.
    .chart = Votre cote après vos dernières parties, de la plus ancienne à la plus récente : { $ratings }.
    .random = Coups au hasard { $rating }
    .method = La méthode { $rating }
    .best = Meilleur joueur virtuel { $rating }
    .habit = L’habitude qui aurait été la plus utile dans vos dernières parties : « { $habit } ».
    .practise = Énigmes à ce sujet
help-name =
    { $help ->
        [undo] « Annuler »
        [restart] « Recommencer »
        [hint] indice
        [verdict] coach
        [solution] « Solution »
        [link] coups venus d’un lien
       *[other] { $help }
    }
reset = Remettre à zéro
    .since = Comptées depuis le { $day }, date de la remise à zéro.
    .undo = Annuler la remise à zéro
    .done = Le décompte repart de zéro pour la variante { $rules }. Vous gardez les étoiles de vos défis du jour.
    .undone = Les anciennes parties de la variante { $rules } comptent de nouveau.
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
           *[other] { $count } énigmes ou erreurs
        }
    .cleared = Parties exclues des statistiques, car vous les avez remises à zéro : { $count }.
learning = Entraînement
    .solved = Énigmes résolues
    .first-go = Au premier essai
    .mistakes = Vos erreurs
    .note = Quand une partie est bloquée, ou que le coach la dit perdue, la pire erreur que vous y avez faite revient sous forme d’énigme.


## The coach: hints

hint-sentence = { $hint }.
hint-peeked = { $hint }. Pour cet indice, le coach a regardé une carte cachée
hint-move = { move-name.order }
hint-shifts = { hint-move } pour changer les cartes que recouvrira la réserve
hint-finishes = { hint-move } pour terminer la suite à { $suits }
hint-uses-spare = { hint-move } pour utiliser une carte de la réserve
hint-empties = { hint-move } pour vider la colonne { $source }
hint-turns-up = { hint-move } pour retourner une carte
hint-frees = { hint-move } pour que { CARD($second, case: "le") } puisse aller sur { CARD($first, case: "le") }
hint-uncovers = { hint-move } pour dégager { CARD($first, case: "le") }
hint-leads-to-turn-up = { hint-frees }. Vous arriverez ainsi à retourner une carte
hint-leads-to-empty = { hint-frees }. Vous arriverez ainsi à vider une colonne
hint-readies = { hint-move } pour que la réserve tombe sur un As ou dans une colonne vide, où elle ne bloquera rien
hint-unburies = { hint-move } pour décoincer { CARD($first, case: "le") } : cette carte doit aller sur { CARD($second, case: "le") }, qui la recouvre
hint-habit = { $hint }. Bonne habitude : « { $habit } »
hint-simple = { move-name.order }.
    .because = { hint-simple } Cet indice n’est qu’une supposition : { $excuse }
hint-finishes-run = { hint-move } pour terminer une suite
hint-slides = { hint-move } pour préparer un autre coup


## The coach: verdicts

thinking = Réflexion…
no-answer = Pas de réponse : { $excuse }
excuse-turned-off = le coach est désactivé ici.
excuse-refused = ce navigateur ou ce site empêche le coach de fonctionner.
excuse-not-loaded = le coach ne s’est pas chargé.
excuse-not-started = le coach n’a pas démarré.
excuse-broke-down = le coach est tombé en panne.
excuse-too-long = le coach a mis trop de temps.
excuse-wrong-line = un problème est survenu.
can-i-win = Puis-je gagner ?
    .aside = Revenez à votre partie pour poser la question.
verdict-winnable = Oui, cette partie est encore gagnable.
verdict-unwinnable = Non, cette partie n’est pas gagnable.
verdict-never-winnable = Non, cette partie n’est pas gagnable. Elle ne l’a jamais été, même au départ.
verdict-undecided = Le coach n’a pas eu le temps de trouver la réponse.
verdict-lost-by = Non. { $finding }
verdict-lost-as-dealt = C’était perdu d’avance.
unseen-reason = L’explication tient à des cartes encore cachées.
    .reveal = Les dévoiler
rewind = Reculer
    .done = Vous revoilà avant le coup { $number }, quand la partie était gagnable. « Rétablir » vous fait avancer de nouveau.
    .needless = Inutile : cette partie est encore gagnable.
    .undecided = Le coach n’a pas trouvé de moment où la partie était encore gagnable.
show-me = Solution
    .step = Avancer
    .unwinnable = À partir d’ici, la partie n’est pas gagnable.
    .undecided = Le coach a manqué de temps pour trouver comment gagner.
move-of = Coup { $number } sur { $total }


## The coach: a knot

knot = Voir les cartes bloquées
    .step-through = Une par une
    .page = { $first } à { $last } sur { $total } :
    .next = Suivant
    .done = Terminé
    .clause = { $clause } ;
    .last-clause = { $clause }.
    .no-space = Aucune colonne ne pourra jamais se vider, car { $cards } cartes se bloquent entre elles.
    .king = Aucune colonne ne pourra jamais se vider, donc { CARD($card, case: "le") } ne peut pas bouger.
    .ring = { $cards } cartes se bloquent entre elles : aucune ne pourra jamais bouger.
link-on-target = { CARD($card, case: "le") } doit aller sur { CARD($other, case: "le") }, qui est face cachée en dessous et ne pourra donc jamais se retourner
link-buried = { CARD($card, case: "le") } doit aller sur { CARD($other, case: "le") }, qui se trouve sous { $rest }
link-face-down = { CARD($card, case: "le") } est face cachée sous { CARD($other, case: "le") }
link-rides = { CARD($card, case: "le") } doit aller sur { CARD($other, case: "le") }, qui se trouve par-dessus et ne peut pas partir tant que { $rest } n’a pas bougé
link-king = { CARD($card, case: "le") } est dans une impasse : aucune colonne ne peut se vider pour l’accueillir, et sa suite ne peut pas se terminer sur place
link-in-reserve = { CARD($card, case: "le") } doit aller sur { CARD($other, case: "le") }, qui est encore dans la réserve
link-no-space = aucune colonne ne pourra jamais se vider
link-unreachable = { CARD($card, case: "le") } ne pourra jamais rejoindre { CARD($other, case: "le") }, quoi qu’on fasse des colonnes vides
link-none-first =
    { $count ->
        [one] { $cards } ne pourra jamais bouger, car cette carte bloque toutes les places où elle pourrait aller
       *[other] ces cartes se bloquent entre elles, si bien qu’aucune ne pourra jamais bouger : { $cards }
    }
link-none-last =
    { $count ->
        [one] { $cards } doit bouger, mais cela dégagerait une carte sur laquelle aucune autre ne peut se poser
       *[other] ces cartes ne peuvent pas toutes bouger, car la dernière à partir en dégagerait une sur laquelle plus rien ne peut se poser : { $cards }
    }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] la partie est déjà gagnée
        [one] { $moves } coup suffit pour gagner
       *[other] { $moves } coups suffisent pour gagner
    }
reason-searched = toutes les façons de jouer ont été essayées, et aucune ne gagne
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
        [no] Ce coup donnerait la colonne vide { CARD($other, case: "au") }.
       *[yes] Ce coup a donné la colonne vide { CARD($other, case: "au") }.
    }
cause-needed-space = { CARD($card, case: "Le") } en avait besoin d’abord.
cause-topped =
    { $played ->
        [no] Ce coup coincerait { CARD($card, case: "le") } sous { CARD($other, case: "le") }, alors que sa place est dessus.
       *[yes] Ce coup a coincé { CARD($card, case: "le") } sous { CARD($other, case: "le") }, alors que sa place est dessus.
    }
cause-topped-later = Ce coup finirait par coincer { CARD($card, case: "le") } sous { CARD($other, case: "le") }, alors que sa place est dessus.
cause-move-first = Il fallait d’abord déplacer { CARD($card, case: "le") }.
cause-too-soon = Il était trop tôt pour distribuer la réserve.
cause-reserve-fills = La réserve ne laisserait aucune colonne vide pour { CARD($card, case: "le") }.
cause-reserve-topped =
    { $played ->
        [no] La réserve coincerait { CARD($card, case: "le") } sous { CARD($other, case: "le") }, alors que sa place est dessus.
       *[yes] La réserve a coincé { CARD($card, case: "le") } sous { CARD($other, case: "le") }, alors que sa place est dessus.
    }
cause-reserve-topped-later = La réserve finirait par coincer { CARD($card, case: "le") } sous { CARD($other, case: "le") }, alors que sa place est dessus.
cause-reserve-covered =
    { $played ->
        [no] La réserve mettrait { CARD($cover, case: "le") } sur { CARD($other, case: "le") }, là où doit aller { CARD($card, case: "le") }.
       *[yes] La réserve a mis { CARD($cover, case: "le") } sur { CARD($other, case: "le") }, là où doit aller { CARD($card, case: "le") }.
    }
cause-changed-landing =
    { $played ->
        [no] Ce coup changerait les cartes que recouvrira la réserve.
       *[yes] Ce coup a changé les cartes que recouvrira la réserve.
    }
cause-landing-fills = Elle ne laisserait aucune colonne vide pour { CARD($card, case: "le") }.
cause-landing-tops = Elle coincerait { CARD($card, case: "le") } sous { CARD($other, case: "le") }, alors que sa place est dessus.
cause-landing-covers = Elle recouvrirait { CARD($other, case: "le") }, là où doit aller { CARD($card, case: "le") }.
cause-gave-target =
    { $played ->
        [no] Ce coup mettrait { CARD($cover, case: "le") } sur { CARD($other, case: "le") }, où une autre carte doit aller d’abord.
       *[yes] Ce coup a mis { CARD($cover, case: "le") } sur { CARD($other, case: "le") }, où une autre carte devait aller d’abord.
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
        [one] Vous avez gagné, en évitant { $traps } coup qui vous aurait fait perdre.
       *[other] Vous avez gagné, en évitant { $traps } coups qui vous auraient fait perdre.
    }
finding-still-winnable = Cette partie est encore gagnable.
finding-never-winnable = Cette partie était perdue d’avance.
finding-undecided = Le coach n’a pas pu dire si cette partie est encore gagnable.
finding-lost-sometime = Cette partie n’est plus gagnable, mais le coach n’a pas pu dire depuis quand.
finding-mistake =
    { $way ->
        [reserve] Après avoir distribué la réserve au coup { $number }, vous ne pouviez plus gagner.
       *[other] Après le coup { $number }, { move-name }, vous ne pouviez plus gagner.
    }
finding-bad-luck =
    { $way ->
        [reserve] Distribuer la réserve au coup { $number } était raisonnable, mais cela a fait perdre la partie à cause des cartes cachées.
       *[other] Le coup { $number }, { move-name }, était raisonnable, mais il a fait perdre la partie à cause des cartes cachées.
    }
finding-would-keep = Ces coups permettaient encore de gagner :
review = Analyse
    .move = Coup { $number } : { move-name }.
    .winnable = La partie est encore gagnable.
    .unwinnable = La partie n’est pas gagnable.
    .undecided = Le coach n’a pas pu dire si la partie est gagnable.
    .already-lost = La partie était déjà perdue, mais vous ne pouviez pas le voir.
    .hidden = Cartes cachées
    .why-lost = Pourquoi ?
    .winning = Coups gagnants
    .these-keep = Ces coups permettent encore de gagner : { $moves }.
    .hindsight = Il fallait connaître les cartes cachées pour le savoir.
    .trap =
        { $count ->
            [1] Ici, vous avez évité un piège. Ce coup vous aurait fait perdre : { $moves }. Essayez-le pour voir pourquoi.
           *[other] Ici, vous avez évité un piège. Ces coups vous auraient fait perdre : { $moves }. Essayez-en un pour voir pourquoi.
        }
    .others =
        { $others ->
            [one] { $others } autre coup
           *[other] { $others } autres coups
        }
    .losing-move = Coup perdant
    .why-not = Pourquoi pas ?
    .next-trap = Piège suivant
    .first-trap = Premier piège
    .next-mistake = Erreur suivante
    .first-mistake = 1re erreur
    .settles-nothing = Cette carte peut revenir en arrière : le vrai choix reste donc à faire. Essayez le coup suivant.
that-loses = Après ce coup, vous ne pouvez plus gagner.
review-keeps = Oui, vous pouvez encore gagner après ce coup.
    .offer = Vous pouvez encore gagner après les coups essayés dans l’Analyse.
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
    .meaning = La maîtrise vaut 100 % si vous n’avez fait aucune erreur manifeste, et chaque erreur la fait baisser. La chance est positive si les cartes cachées ont joué en votre faveur, et négative si elles ont joué contre vous. La courbe montre les chances de gagner d’un bon joueur qui ne triche pas.
luck =
    { $size ->
        [one] Chance { $points } point
       *[other] Chance { $points } points
    }
odds = D’après les cartes visibles, il y avait { $percent } % de chances de gagner.
    .mistake = Ce coup a fait tomber vos chances de gagner de { $before } % à { $after } %.
    .fatal = D’après les seules cartes visibles, vos chances de gagner tombaient de { $before } % à { $after } %.
    .better = Il y avait un meilleur coup : { move-name }.
    .hinted = Le coach vous a indiqué ce coup après avoir regardé les cartes cachées.
    .slip = Une petite maladresse : vos chances de gagner sont passées de { $before } % à { $after } %. Votre maîtrise ne baisse pas pour autant.
    .swing = Les cartes retournées ont fait passer vos chances de gagner de { $before } % à { $after } %.
trial-best = Oui. D’après les cartes visibles, il n’y a pas de meilleur coup.
trial-sound = D’après les cartes visibles, ce n’est pas une erreur.
trial-mistake = Ce coup fait tomber vos chances de gagner de { $before } % à { $after } %.
compare = Comparer
    .move = { move-name } ({ $percent } %)
    .all = Jouez un coup pour l’essayer. Chances de gagner : { $moves }.
    .idle = Ces coups ne coûtent rien, car la carte peut aussitôt revenir en arrière : { $moves }.
story-won =
    { $worst ->
        [0] Vous avez gagné, sans erreur manifeste.
       *[other] Vous avez gagné, mais en prenant un risque inutile au coup { $worst }.
    }
story-so-far =
    { $worst ->
        [0] Jusqu’ici, vous n’avez fait aucune erreur manifeste.
       *[other] Jusqu’ici, votre pire erreur est le coup { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] Ce n’est pas votre faute : personne n’aurait pu gagner cette donne.
       *[other] Personne n’aurait pu gagner cette donne, mais d’après les cartes visibles, le coup { $worst } était une erreur.
    }
story-bad-luck =
    { $worst ->
        [0] Vous n’avez fait aucune erreur manifeste. La disposition des cartes cachées vous a fait perdre au coup { $lost }.
       *[other]
            { $focus ->
                [0] La disposition des cartes cachées vous a fait perdre au coup { $lost }. Plus tard, vous avez fait une erreur au coup { $worst }.
               *[other]
                    { $same ->
                        [1] Le coup { $focus } a été votre pire erreur. Puis la disposition des cartes cachées vous a fait perdre au coup { $lost }.
                       *[other] Le coup { $focus } était une erreur, et le coup { $worst } une erreur plus grave. Entre les deux, la disposition des cartes cachées vous a fait perdre.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] Une erreur au coup { $lost } vous a coûté la partie.
       *[other] Une erreur au coup { $lost } vous a coûté la partie, mais le coup { $focus } vous avait déjà fait plus de tort.
    }


## The coach: why a move was a mistake

why-move =
    { $way ->
        [reserve] En distribuant la réserve
       *[other] En mettant { move-name }
    }
why-none =
    { $way ->
        [reserve] Ce n’est pas le cas si vous distribuez la réserve.
       *[other] Ce n’est pas le cas si vous mettez { move-name }.
    }
why-no-reason = Il n’y a pas d’explication simple : la différence n’apparaît que bien des coups plus tard.
why-turns-up = { why-move }, vous retournez une carte.
why-leads-to-turn-up = { why-move }, vous permettez { CARD($second, case: "au") } d’aller sur { CARD($first, case: "le") }, ce qui mène à retourner une carte.
why-empties = { why-move }, vous videz une colonne.
why-leads-to-empty = { why-move }, vous permettez { CARD($second, case: "au") } d’aller sur { CARD($first, case: "le") }, ce qui mène à vider une colonne.
why-readies = { why-move }, vous permettez à la réserve de tomber sur un As ou dans une colonne vide, où elle ne bloquera rien.
why-unburies = { why-move }, vous décoincez { CARD($first, case: "le") } : cette carte doit aller sur { CARD($second, case: "le") }, qui la recouvre.
why-frees = { why-move }, vous permettez { CARD($second, case: "au") } d’aller sur { CARD($first, case: "le") }.
why-shows-reserve = En distribuant la réserve, vous voyez trois cartes de plus avant de choisir.
why-wastes-space = { why-move }, vous occupez une colonne vide, sans que cela mène à retourner une carte ni à vider une autre colonne.
why-takes-kings-space = { why-move }, vous occupez votre seule colonne vide, alors qu’un autre Roi est encore face cachée.
why-takes-last-space = { why-move }, vous occupez votre seule colonne vide.
why-takes-space = { why-move }, vous occupez une colonne vide.
why-covers = En distribuant la réserve, vous recouvrez { CARD($first, case: "le") }, là où doit aller { CARD($second, case: "le") }.
why-deals = En distribuant la réserve maintenant, vous ne l’aurez plus par la suite, quand elle pourrait être plus utile.
why-unreadies = { why-move }, vous vous privez d’un As ou d’une colonne vide, où la réserve pourrait tomber sans rien bloquer.
why-buries = { why-move }, vous coincez { CARD($first, case: "le") } sous { CARD($second, case: "le") }, alors que sa place est dessus.
why-takes-target = { why-move }, vous recouvrez { CARD($first, case: "le") }, où une carte cachée devra peut-être aller.
why-piles = { why-move }, vous entassez encore plus de cartes sur des cartes cachées.
why-turns-up-in =
    { $moves ->
        [1] { why-move }, vous retournez aussitôt une carte.
       *[other] { why-move }, il vous faut { move-count } pour retourner une carte.
    }
why-chain =
    { $moves ->
        [1] { why-move }, vous n’ouvrez la voie à aucun autre coup visible.
       *[other] { why-move }, vous lancez un enchaînement de { move-count }, dont chacun permet le suivant.
    }


## The method

habit = Bonne habitude : « { $habit } ».
habit-lead-somewhere = Jouez des coups qui mènent quelque part
    .rule =
        { $hidden ->
            [no] Choisissez un coup qui vide une colonne, ou qui dégage une carte sur laquelle une autre peut se poser.
           *[yes] Choisissez un coup qui mène à retourner une carte. À défaut, choisissez-en un qui vide une colonne, ou qui dégage une carte sur laquelle une autre peut se poser.
        }
habit-open-up = Ouvrez le jeu
    .rule = Choisissez un coup qui mène à retourner une carte ou à vider une colonne.
habit-turn-up = Retournez vite des cartes
    .rule = Choisissez le coup qui mène le plus vite à retourner une carte.
habit-keep-unburied = Ne coincez pas les cartes
    .rule = Ne coincez pas une carte sous celle sur laquelle elle doit aller. Si c’est déjà fait, déplacez la pile dès que possible.
habit-keep-spaces = Économisez les colonnes vides
    .rule =
        { $hidden ->
            [no] N’occupez une colonne vide que si cela mène à en vider une autre.
           *[yes] N’occupez une colonne vide que si cela mène à retourner une carte ou à vider une autre colonne.
        }
habit-save-targets = Laissez de la place aux cartes cachées
    .rule = Ne recouvrez pas une carte sur laquelle une carte cachée pourrait se poser plus tard.
habit-long-chain = Visez les longs enchaînements
    .rule = Choisissez le coup qui lance le plus long enchaînement. Inutile de compter au-delà de cinq coups.
habit-hold-reserve = Préparez l’arrivée de la réserve
    .rule = Distribuez la réserve le plus tard possible. Tâchez que les colonnes 1 à 3 soient vides ou se terminent par un As, puisque de toute façon aucune carte ne se pose sur un As.


## Puzzles

puzzles = Énigmes
    .not-loaded = Désolé, le jeu ne s’est pas chargé en entier. Actualisez la page.
puzzle = Énigme { $number } · { grade-name }
    .own = Une de vos erreurs
    .lose = Quel coup fait perdre ? Jouez-le. Tous les autres permettent encore de gagner.
    .win = Gagnez à partir d’ici.
    .best = Trouvez le meilleur coup.
    .mistake = Vous avez fait une erreur ici. Trouvez un meilleur coup.
    .not-best =
        { $way ->
            [reserve] Non, il y a mieux à faire que de distribuer la réserve.
           *[other] Non, il y a mieux à faire que de mettre { move-name }.
        }
    .shown-best = Voici le meilleur coup : { move-name }.
    .settles-nothing = Cette carte pourrait aussitôt revenir en arrière : choisissez un autre coup.
    .played = Dans votre partie, vous aviez choisi ce coup : { move-name }.
    .next = Énigme suivante
    .show-answer = Voir la réponse
    .play-marked = Jouez le coup indiqué.
    .solved = Énigme résolue.
    .followed = Voilà la réponse.
    .trap = Voici le piège : { move-name }.
    .see-trap = Voir le piège
    .hint = Regardez ce coup : { move-name }. Que bloquerait-il ?
    .found-loser = Énigme résolue. C’est bien ce coup qui fait perdre : { move-name }.
    .shown-loser = Voici le coup perdant : { move-name }.
    .keeps = Non, vous pouvez encore gagner après ce coup : { move-name }. Il est donc annulé.
    .go-on = Bien. Continuez jusqu’à la victoire.
    .share = Partager l’énigme
    .shared = { $site }, énigme { $number } :


## The lesson

welcome =
    { $suits ->
        [alternating] But : ranger les cartes du Roi à l’As, en alternant rouge et noir.
       *[other] But : ranger chaque couleur (pique, cœur…) du Roi à l’As.
    }
    .face-down = Cartes cachées
    .lesson = Leçon d’une minute
lesson = Leçon
    .step = { $number }/{ $total } · { $words }
    .target =
        { $suits ->
            [alternating] Une carte ne se pose que sur une carte immédiatement supérieure, rouge sur noir ou noir sur rouge, si rien ne recouvre celle-ci.
           *[other] Une carte ne se pose que sur la carte immédiatement supérieure de sa couleur (pique sur pique), si rien ne recouvre celle-ci.
        } Touchez { CARD($card, case: "le") } en colonne 2 pour l’envoyer sur { CARD($target, case: "le") }, ou faites glisser la carte.
    .block = Une carte recouverte peut bouger aussi, en emportant tout ce qui est dessus. Touchez { CARD($card, case: "le") } en colonne 7 pour l’envoyer sur { CARD($target, case: "le") }.
    .space =
        { $space ->
            [any-card] N’importe quelle carte peut occuper une colonne vide.
           *[king] Seul un Roi peut occuper une colonne vide.
        } Touchez { CARD($card, case: "le") } pour l’envoyer en colonne 2.
    .fold = Les cartes déjà dans l’ordre, comme ici { CARD("QH", case: "du") } { CARD("9H", case: "au") }, sont repliées en une seule bande plus foncée.
    .reserve = La pile face cachée, dans le coin en haut, c’est la réserve. Touchez-la. Une fois par partie, elle pose une carte sur chacune des trois premières colonnes.
    .spare = Les deux cartes dans le coin en haut forment la réserve. Jouez chacune quand elle peut se poser. Touchez { CARD($card, case: "le") } pour l’envoyer sur { CARD($target, case: "le") }.
    .run =
        Touchez { CARD($card, case: "le") } en colonne 4 pour l’envoyer sur { CARD($target, case: "le") }. { $suits ->
            [alternating] Treize cartes rangées du Roi à l’As quittent le tableau. Quatre suites comme celle-ci, et c’est gagné.
           *[other] Une couleur rangée du Roi à l’As quitte le tableau. Quatre suites comme celle-ci, et c’est gagné.
        }
    .trap = Certains coups font perdre la partie. Essayez-en un : touchez { CARD($card, case: "le") } en colonne 4 pour l’envoyer sur { CARD($target, case: "le") }.
    .done = Vous connaissez les règles. Certains coups font perdre, alors anticipez. « Annuler » permet de revenir sur n’importe quel coup.
    .over = La leçon est finie. Choisissez « Commencer ».
    .undo = En cours de partie, « Annuler » permet de revenir sur ce coup.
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
           *[other] Formez des suites du Roi à l’As dans une même couleur (pique sur pique). Une suite complète quitte le tableau toute seule, et il en faut quatre pour gagner.
        }
guide-moving = Déplacer les cartes
    .text =
        { $suits ->
            [alternating] Touchez ou faites glisser n’importe quelle carte visible, même enfouie sous d’autres. Elle emporte toutes celles qui la recouvrent. Elle se pose au bout d’une autre colonne, sur une carte immédiatement supérieure, rouge sur noir ou noir sur rouge. S’il y en a plusieurs, touchez la carte et le jeu choisit au mieux ou vous pose la question ; faites-la glisser pour choisir vous-même.
            [four] Touchez ou faites glisser n’importe quelle carte visible, même enfouie sous d’autres. Elle emporte toutes celles qui la recouvrent. Elle se pose sur la carte immédiatement supérieure de sa couleur (pique sur pique, cœur sur cœur), à condition que celle-ci soit au bout d’une autre colonne. Appuyez longuement sur une carte pour voir où se trouve celle sur laquelle elle doit aller.
           *[other] Touchez ou faites glisser n’importe quelle carte visible, même enfouie sous d’autres. Elle emporte toutes celles qui la recouvrent. Elle se pose au bout d’une autre colonne, sur une carte immédiatement supérieure de sa couleur (pique sur pique). S’il y en a plusieurs, touchez la carte et le jeu choisit au mieux ou vous pose la question ; faites-la glisser pour choisir vous-même.
        }
guide-losing = Comment on perd
    .text =
        { $reserve ->
            [face-up] La partie est bloquée quand plus aucune carte ne peut bouger.
           *[dealt] La partie est bloquée quand la réserve est vide et que plus aucune carte ne peut bouger.
        } Aucune carte ne se pose sur un As, et une carte ne peut pas aller sur une carte de sa propre colonne. Vous pouvez annuler à volonté.
guide-spaces = Les colonnes vides
    .text =
        { $space ->
            [any-card] Toute carte visible, avec ce qui la recouvre, peut aller dans une colonne vide, même si elle est déjà à sa place. Si vous touchez une carte, elle va si possible sur la carte immédiatement supérieure, et sinon dans une colonne vide. Faites-la glisser pour choisir.
           *[king] Seul un Roi, avec ce qui le recouvre, peut occuper une colonne vide.
        }
guide-reserve = La réserve
    .text =
        { $reserve ->
            [face-up] Elle est face visible. Jouez ses cartes une par une, quand elles peuvent se poser. Vous ne pouvez rien mettre dessus.
           *[dealt] Distribuez-la une seule fois, quand vous voulez : elle pose une carte sur chacune des trois premières colonnes. Avec de vraies cartes, on ne peut pas la reprendre, mais ici « Annuler » le permet.
        }
guide-winnable = En connaissant toutes les cartes, on pourrait gagner { $percent } % des donnes de la variante { $rules }. « Nouvelle donne » en choisit une gagnable, sauf si vous en décidez autrement dans « { settings } ».
guide-method =
    { $reserve ->
        [face-up] Regardez tous les coups possibles.
       *[dealt] Regardez tous les coups possibles : distribuer la réserve en est un.
    } Gardez ceux qui respectent le mieux la première habitude. Parmi eux, gardez ceux qui respectent le mieux la deuxième, et continuez ainsi. Enfin, jouez n’importe lequel de ceux qui restent.
    .try = Essayer
    .wins = Sur toutes les donnes de la variante { $rules }, on en gagne { $random } % en jouant au hasard et { $method } % avec cette méthode. Notre meilleur joueur virtuel en gagne { $best } %, sans tricher.
guide-chain = Les enchaînements
    .text = Un coup peut dégager une carte sur laquelle une autre peut se poser. Ce deuxième coup peut en permettre un troisième, etc. Ces coups forment un enchaînement. S’il finit par retourner une carte, on dit que son premier coup « mène à » retourner une carte. Ici, les trois cartes entourées peuvent être jouées l’une après l’autre.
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
    .scorpion = dans la même couleur (pique sur pique)
    .spider = sur n’importe quelle couleur
    .yukon = en alternant rouge et noir
cousins-moves = On déplace
    .scorpion = toute carte visible, avec ce qui la recouvre
    .spider = seulement des cartes dans l’ordre, d’une même couleur (pique sur pique)
    .yukon = toute carte visible, avec ce qui la recouvre
cousins-won = On gagne
    .scorpion = avec quatre suites, chacune d’une seule couleur
    .spider = avec huit suites, chacune d’une seule couleur
    .yukon = en montant quatre piles à partir des As
