### Spanish, for both Spain and Latin America. Machine-made, and not yet checked by native speakers.
### The comments for translators are in en.ftl.
###
### Terms: Solitario Escorpión; palo (tréboles, diamantes, corazones, picas); As, Jota, Reina, Rey;
### mesa (board); columna (vacía); reserva; escalera (run); reparto (a deal); repartir (to deal);
### partida (game); modo (rules); jugada (move); boca arriba, boca abajo; descubrir (turn up);
### tapar (cover); dejar libre (uncover); enterrar (bury); bloquear (block); trampa (trap);
### Deshacer, Rehacer, Reiniciar; poner a cero (reset); pista (hint); entrenador (coach);
### Análisis (Review); reto diario (daily deal); acertijo (puzzle); racha (streak); nivel (difficulty);
### hábito (habit); cadena (chain); el método (the method); puntuación (rating). The player is "tú".
###
### In a sentence a card has its article, which is feminine for the Jota and the Reina. The cases are
### "el", "El" and, for CARD only, "del". A list of cards has "el" or "la", so no "de" or "a" precedes it.

language-name = Español
language-direction = ltr


## Cards, lists and games

card = { CARD($card, case: "el") }
card-sign =
    { $case ->
        [el]
            { $rank ->
                [J] la { $face }
                [Q] la { $face }
               *[other] el { $face }
            }
        [El]
            { $rank ->
                [J] La { $face }
                [Q] La { $face }
               *[other] El { $face }
            }
        [del]
            { $rank ->
                [J] de la { $face }
                [Q] de la { $face }
               *[other] del { $face }
            }
       *[undefined] { $face }
    }
card-name =
    { $case ->
        [el]
            { $rank ->
                [J] la
                [Q] la
               *[other] el
            } { rank-name }
        [El]
            { $rank ->
                [J] La
                [Q] La
               *[other] El
            } { rank-name }
       *[undefined] { rank-name }
    } de { suit-name }
rank-name =
    { $rank ->
        [A] As
        [T] 10
        [J] Jota
        [Q] Reina
        [K] Rey
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] tréboles
        [D] diamantes
        [H] corazones
       *[S] picas
    }
card-words =
    .ranks = uno/1, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, sota/jack/valet/paje, dama/cuina/caballo, ka/káiser
    .suits = trébol/bastos/basto/flores, diamante/rombos/rombo/oros/oro, corazón/corazones rojos/copas/copa, pica/piques/pique/espadas/espada/corazones negros
    .between = de/el/la/un/una
both = { $first } y { $second }
either = { $first } o { $second }
list-comma = { $first }, { $second }
move-count =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
card-count =
    { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }
grade-name =
    { $grade ->
        [easy] fácil
        [medium] medio
        [expert] experto
       *[hard] difícil
    }
game-name =
    { $kind ->
        [daily] Reto del { $day }
        [position] Tu posición
       *[deal] Reparto { $deal }
    }
    .inline =
        { $kind ->
            [daily] reto del { $day }
            [position] tu posición
           *[deal] reparto { $deal }
        }
    .graded = { game-name } · { grade-name }
move-name =
    { $way ->
        [reserve] repartir la reserva
        [column] { CARD($card, case: "el") } a la columna { $column }
       *[card] { CARD($card, case: "el") } sobre { CARD($target, case: "el") }
    }
    .button =
        { $way ->
            [reserve] Reserva
            [column] { move-name }
           *[card] { CARD($card) }
        }
    .order =
        { $way ->
            [reserve] Reparte la reserva
            [column] Mueve { CARD($card, case: "el") } a la columna { $column }
           *[card] Pon { CARD($card, case: "el") } sobre { CARD($target, case: "el") }
        }
card-in-column =
    { $column ->
        [0] { $face } (en la reserva)
       *[other] { $face } (columna { $column })
    }
    .nth =
        { $nth ->
            [0] { $face } (boca abajo en la columna { $column })
            [1] { $face } (primera copia en la columna { $column })
            [2] { $face } (segunda copia en la columna { $column })
            [3] { $face } (tercera copia en la columna { $column })
           *[4] { $face } (cuarta copia en la columna { $column })
        }


## The rule sets

rules-open = A la vista
    .summary = Todas las cartas de las columnas están boca arriba, así que puedes planearlo todo.
    .layout = { layout-seven-columns }
rules-classic = Clásico
    .summary = Doce cartas empiezan boca abajo. Es más difícil y hace falta algo de suerte.
    .layout = { layout-seven-columns } En las columnas 1 a 4, las tres primeras cartas están boca abajo. Cada una se descubre cuando ya no tiene nada encima.
rules-scorpion-ii = Escorpión II
    .summary = Como el Clásico, pero con solo nueve cartas boca abajo.
    .layout = { layout-seven-columns } En las columnas 1 a 3, las tres primeras cartas están boca abajo. Cada una se descubre cuando ya no tiene nada encima.
rules-wasp = Avispa
    .summary = Como el Clásico, pero cualquier carta puede ocupar una columna vacía.
    .layout = { rules-classic.layout }
rules-three-blind-mice = Tres ratones
    .summary = Diez columnas cortas, nueve cartas boca abajo y una reserva de dos cartas para jugarlas cuando quieras.
    .layout = Se reparte una baraja en diez columnas de cinco cartas, y las dos que sobran forman la reserva. En las columnas 8 a 10, las tres primeras cartas están boca abajo. Cada una se descubre cuando ya no tiene nada encima.
layout-seven-columns = Se reparte una baraja en siete columnas de siete cartas, y las tres que sobran forman la reserva.
rules-one-suit = Un palo
    .summary = Como el Clásico, pero todas las cartas son de picas.
    .layout = Todas las cartas son de picas, y hay cuatro de cada una. { layout-of-several-targets }
rules-two-suits = Dos palos
    .summary = Como el Clásico, pero solo con picas y corazones.
    .layout = Todas las cartas son de picas o de corazones, y hay dos de cada una. { layout-of-several-targets }
rules-scorpion-tail = Aguijón
    .summary = Como el Clásico, pero las rojas van sobre las negras, y las negras sobre las rojas.
    .layout = { rules-classic.layout }
layout-of-several-targets = Las 52 cartas se reparten en siete columnas de siete, y las tres que sobran forman la reserva. En las columnas 1 a 4, las tres primeras cartas están boca abajo. Cada una se descubre cuando ya no tiene nada encima.


## The page

site-name = Escorpión
site-title = Solitario Escorpión
site-description = { $title }: gratis, sin distracciones y también sin conexión.
needs-script = { $name } necesita JavaScript.
not-started = El juego no se inició. Necesita conexión la primera vez y un navegador de 2022 o posterior.
from-disk = Esta página solo funciona en un sitio web. Para jugar en este equipo, necesitas el juego en un solo archivo. Quien te dio esta carpeta puede crearlo con este comando:
new-version = Hay una versión nueva.
reload = Recargar
not-saving = Este navegador no está guardando tu partida. Si recargas, la perderás.


## Shared buttons

back = Atrás
close = Cerrar
copy = Copiar
dismiss = Ocultar
play = Jugar
resume = Continuar
reopen = Reabrir
share = Compartir
try-again = Reintentar
why = ¿Por qué?
back-to-game = Volver a mi partida


## The toolbar, the counters and the menu

toolbar = Partida
undo = Deshacer
    .nothing = No hay nada que deshacer.
redo = Rehacer
    .nothing = No hay nada que rehacer.
restart = Reiniciar
    .nothing = Ya estás en el inicio.
hint = Pista
new-deal = Nuevo reparto
    .in-lesson = Eso terminaría la lección. Para salir de ella, elige «{ lesson.skip }».
menu = Menú
score-runs = Escaleras
score-progress = Progreso
    .value = { $cards } de 52 cartas en orden
score-moves = Jugadas
score-time = Tiempo
pause = Pausa
    .title = En pausa
    .text = El reloj está detenido.
finish = Terminar
    .offer = La partida ya está prácticamente ganada.
no-moves = No quedan jugadas
    .slides = No quedan jugadas útiles
only-slides = Las jugadas que quedan solo pasan cartas de un lado a otro, y no llevan a nada.
no-move-is-left = No queda ninguna jugada.


## The board

board = Mesa
    .keys = Las flechas van de carta en carta, Enter mueve una y el signo de interrogación muestra la lista de teclas.
board-fold = Cartas agrupadas, desde { NAME($first, case: "el") } hasta { NAME($last, case: "el") }
board-column =
    { $cards ->
        [0] Columna { $column }, vacía
       *[other]
            { $faceDown ->
                [0] Columna { $column }, { card-count }
               *[other] Columna { $column }, { card-count }, { $faceDown } boca abajo
            }
    }
    .choice = Columna { $column }
board-reserve = Repartir la reserva
    .shown = Repartir la reserva: { $names }
    .spare = Reserva, { card-count }
    .spent = La reserva está vacía
can-take = { CARD($follower, case: "El") } sí puede ir sobre { CARD($card, case: "el") }.
which-column = ¿A qué columna va { CARD($card, case: "el") }?
    .before-reserve = { which-column } La reserva se repartirá en las columnas 1 a { $last }.
fan-advice = Mantén presionada una columna larga para desplegarla.
one-tap = Bastó un toque para mover { CARD($card, case: "el") }.
    .offer = ¿Prefieres tocar la carta y luego su destino?
    .accept = Usar dos toques
    .where = Para usar dos toques, ve a «{ settings }».


## Why a move is refused

refusal-unseen = Esa carta está boca abajo.
refusal-placed = { CARD($card, case: "El") } ya está sobre { CARD($target, case: "el") }.
refusal-same-column = { CARD($card, case: "El") } solo va sobre { CARD($target, case: "el") }, que está en la misma columna.
refusal-covered = { CARD($card, case: "El") } solo va sobre { CARD($target, case: "el") }, que tiene otras cartas encima.
refusal-target-unseen = { CARD($card, case: "El") } solo va sobre { CARD($target, case: "el") }, que sigue boca abajo.
refusal-target-spare = { CARD($card, case: "El") } solo va sobre { CARD($target, case: "el") }, que sigue en la reserva.
refusal-no-space = Un Rey solo puede ir a una columna vacía, y no hay ninguna.
refusal-king-on-card = Un Rey solo puede ir a una columna vacía.
refusal-not-king = Solo un Rey puede ocupar una columna vacía.
refusal-on-ace = Sobre un As no se puede poner ninguna carta.
refusal-wrong-suit = El palo no coincide: { CARD($card, case: "el") } solo va sobre { CARD($target, case: "el") }.
refusal-wrong-rank = El valor no encaja: { CARD($card, case: "el") } solo va sobre { CARD($target, case: "el") }.
refusal-none-empty = No hay ninguna columna vacía.
refusal-no-such-column = Esa columna no existe.
refusal-slot = No hace falta traer cartas aquí. Vienen solas cuando forman una escalera del Rey al As.
refusal-reserve-spare = Las cartas de esta reserva se juegan de una en una.
refusal-reserve-spent = La reserva está vacía.
refusal-no-target = { CARD($card, case: "El") } se podrá mover cuando otra columna termine con { $targets }.
refusal-no-other-target = { CARD($card, case: "El") } ya está en orden, y ninguna otra columna termina con { $targets }.
refusal-no-fit = { CARD($card, case: "El") } solo va sobre { $targets }.
refusal-own-column = { CARD($card, case: "El") } ya está en esa columna.
refusal-names-source = En este modo, la jugada no indica de qué columna sale la carta.


## Settings

settings = Ajustes
    .play = Partida
    .display = Aspecto
    .controls = Controles
setting-language = Idioma
    .offline = No se pudo cargar el idioma ({ $language }). Vuelve a intentarlo cuando tengas conexión.
setting-deals = Nuevos repartos
    .note = Todos los repartos se pueden ganar, salvo que elijas «{ setting-deals.any }»
    .level = Según mi puntuación
    .winnable = Cualquier nivel
    .easy = Fácil
    .medium = Medio
    .hard = Difícil
    .expert = Experto
    .any = Al azar
setting-verdicts = Decirme tras cada jugada si aún puedo ganar
setting-hints = Pistas
    .note = Las pistas que miran las cartas boca abajo encuentran la forma de ganar, si la hay
    .winning = Pueden mirar
    .fair = Sin mirar
setting-movable = Marcar las cartas que se pueden mover
setting-sound = Sonido
setting-speed = Velocidad
    .note = La rapidez con que se mueven las cartas, también en «{ show-me }»
    .slow = Lenta
    .normal = Normal
    .fast = Rápida
setting-theme = Tema
    .system = Sistema
    .light = Claro
    .dark = Oscuro
setting-table = Tapete
    .desert = Desierto
    .felt = Paño verde
    .sea = Mar
setting-backs = Reversos
    .scorpion = Escorpión
    .lattice = Rejilla
    .compass = Brújula
setting-counters = Reloj y contadores
setting-four-colour = Baraja de cuatro colores
    .note = No se usa en el modo { rules-scorpion-tail }, donde las rojas van sobre las negras
setting-large-print = Letra grande
setting-left-handed = Para zurdos
setting-two-taps = Tocar la carta y luego su destino
    .note = Ninguna carta se mueve hasta que digas adónde
setting-letter-keys = Atajos con letras
setting-move-buttons = Botones de jugadas
    .note = Un botón por cada jugada, debajo de las cartas


## Keys

keys = Teclas
key-arrows = Flechas
    .use = Ir de carta en carta. Inicio y Fin llevan a los extremos de la columna.
key-enter = Enter
    .use = Mover la carta. Si se te pide una columna, escribe su número.
key-shift-enter = Mayús+Enter
    .use = Elegir tú la columna: escribe su número, o 0 para la 10.
key-card = 8h
    .use = Escribe una carta para ir a ella: 8h es el 8 de corazones, y kc, el Rey de tréboles. Para diamantes, usa d; para picas, s.
key-undo = Ctrl+Z
    .use = Deshacer. Con Mayús, o Ctrl+Y: Rehacer.
key-escape = Esc
    .use = Cancelar o cerrar.
shortcut-reserve = Reserva
shortcut-read = Leer columna
shortcut-fan = Desplegar columna
shortcut-list = Esta lista
go-to-column = Primero ve a una columna.
fan-opened = Columna desplegada.
fan-closed = Columna plegada de nuevo.
no-card-that-way = No hay cartas en esa dirección.
game-is-won = La partida está ganada.
nothing-moved = No se movió nada.
space-by-keys = Ve a una carta y usa Mayús+Enter para moverla a una columna vacía.
typed-rank = ¿{ $rank } de qué palo? C (tréboles), D (diamantes), H (corazones) o S (picas).
typed-one-of = Es la número { $number } de { $total } cartas iguales. Escríbela otra vez para ir a la siguiente.
typed-no-card = Eso no es una carta. Escribe el valor y luego C (tréboles), D (diamantes), H (corazones) o S (picas).
typed-suit-first = Escribe primero el valor, como en 8h (8 de corazones). La tecla ? muestra la lista de teclas.


## The board in words

legal-moves = Jugadas válidas
    .row = Jugadas
    .space = A la columna vacía { $column }
    .to-space = Mover { NAME($card, case: "el") } a la columna { $column }
find-card = Buscar una carta
    .field = Carta, por ejemplo «reina de picas» u «8 de corazones»
    .columns = Columnas
where-collected = { CARD($card, case: "El") } está en una escalera completa.
where-absent = En este modo no se usa { CARD($card, case: "el") }.
where-unseen = { CARD($card, case: "El") } sigue boca abajo.
where-reserve = { CARD($card, case: "El") } está en la reserva.
where-column =
    { $cards ->
        [0] { CARD($card, case: "El") } está al final de la columna { $column }.
       *[other] { CARD($card, case: "El") } está en la columna { $column }, con { card-count } encima.
    }
it-can-move = Se puede mover.
read-reserve = Reserva: { $contents }.
read-column = Columna { $column }: { $contents }.
    .empty = Columna { $column }: vacía.
    .face-down = { $cards } boca abajo
    .sequence = desde { CARD($first, case: "el") } hasta { CARD($last, case: "el") }


## What a screen reader says

said-opened = { game-name }, modo { $rules }.
said-resumed = { game-name }, modo { $rules }, partida reanudada.
said-aside = Tu partida queda en espera.
said-back = De vuelta en tu partida.
said-caught-up = La partida se actualizó con lo jugado en otra pestaña.
said-returned = De vuelta donde estabas antes de retroceder.
said-jumped = Pasaste a otra jugada de esta partida.
said-finished = Partida jugada hasta el final.
said-restarted = De vuelta en el inicio.
said-undone = Jugada deshecha. { NAME($card, case: "El") } vuelve a la columna { $column }.
    .spare = Jugada deshecha. { NAME($card, case: "El") } vuelve a la reserva.
    .reserve = Jugada deshecha. La reserva vuelve a su lugar.
    .restart = Reinicio deshecho.
said-dealt = Cartas repartidas en las columnas 1 a { $last }: { $names }.
said-onto =
    { $cards ->
        [0] { NAME($card, case: "El") } sobre { NAME($target, case: "el") }, en la columna { $column }.
       *[other] { NAME($card, case: "El") }, con { card-count } más, sobre { NAME($target, case: "el") }, en la columna { $column }.
    }
said-to-space =
    { $cards ->
        [0] { NAME($card, case: "El") } a la columna { $column }.
       *[other] { NAME($card, case: "El") }, con { card-count } más, a la columna { $column }.
    }
said-column-ends = La columna { $column } termina con { NAME($card, case: "el") }.
said-column-empty = La columna { $column } está vacía.
said-reserve-holds = En la reserva: { $names }.
said-turned-up = Se descubre { NAME($card, case: "el") }.
said-collected = Escalera de { suit-name } completa: { $run } de 4.
    .any = Escalera completa: { $run } de 4.
said-won = ¡Ganaste!


## Deals

choose-deal = Elegir reparto
    .field = Número de reparto
    .problem = Ese reparto no existe: { deal-number-rule }.
deal-number-rule = el número de reparto debe ser un entero de 1 en adelante, con 20 cifras como máximo
deal-is-winnable = Este reparto se puede ganar. Nivel: { grade-name }.
    .daily = El reto del { $day } se puede ganar. Nivel: { grade-name }.
level-moved =
    { $direction ->
        [up] Tus repartos serán más difíciles. Nivel: { grade-name }.
       *[down] Tus repartos serán más fáciles. Nivel: { grade-name }.
    }
no-list-of-deals = No se cargó la lista de repartos que se pueden ganar, así que este se eligió al azar.
    .daily = No se cargó la lista de repartos que se pueden ganar, así que no hay reto diario.
picker = Elige un modo
    .levels = Escorpión, con uno, dos o cuatro palos
    .relatives = Solitarios similares
    .button = Modo: { $rules }
    .chosen = { $rules }: { $summary }
daily = Reto diario
    .entry = Reto diario
    .play = Jugar el reto de hoy
    .won = Ya ganaste el reto de hoy
    .waiting = Te espera el reto de hoy
calendar =
    .earlier = Mes anterior
    .later = Mes siguiente
    .won = { $day }, ganado
    .won-late = { $day }, ganado más tarde
    .streak = { $rules } · racha diaria: { $now }, récord: { $best }
    .trophy = Trofeo: ganaste todos los retos diarios de { $month }.
    .key = ★ ganado en su día · ☆ ganado más tarde (no cuenta para tu racha)


## Saved games

games = Partidas
    .saved = Guardadas
    .none = Aún no hay partidas. Cada una se guarda desde la primera jugada.
    .damaged = Esa partida está dañada y no se puede abrir.
    .on-table = en la mesa
    .delete = Eliminar
    .deleted = Partida eliminada: { game-name }.
    .restore = Recuperar
    .share = Compartir { game-name.inline }
    .back = Volver a Partidas
    .more = Ver partidas anteriores
    .fork = También jugaste este reparto de otra manera. Esta partida es distinta desde la jugada { $number }: { move-name } ({ $time }).
    .fork-ahead = También seguiste jugando desde aquí en otra copia de esta partida ({ $time }).
game-state =
    { $state ->
        [won] Ganada
        [stuck] Bloqueada
        [unwinnable] No se podía ganar
        [in-play] En curso
       *[unfinished] Sin terminar
    }
    .looked-at = Abierta, pero sin jugar
offer-to-resume = Sin terminar: { game-name.inline }, { $rules }, { move-count }
own-game = Abrir partida
    .field = Pega un enlace, un número de reparto o una partida escrita como texto
    .play = Jugar
    .file = Abrir un archivo
    .problem = No se pudo abrir: { $cause }
    .without-server = { $cause } Pega un enlace, un número de reparto o una partida tal como la guarda esta página.
save-as-file = Guardar la partida en un archivo
download-blocked = Si no se guardó ningún archivo, es que aquí las descargas están bloqueadas. Copia este texto en { $file }.
copy-deal =
    .link = Copiar enlace a este reparto
    .text = Copiar este reparto como texto
copy-game =
    .link = Copiar enlace a esta partida
    .text = Copiar esta partida como texto
paste-this = Para jugar esto en { $site }, copia todo este texto. Elige «{ menu }», «{ games }», «{ own-game }» y pégalo allí.
copy-link = Enlace
    .done = Enlace copiado.
    .blocked = Aquí no se puede copiar automáticamente. El enlace está seleccionado para que lo copies.
copy-text = Texto
    .done = Texto copiado.
    .blocked = Aquí no se puede copiar automáticamente. El texto está seleccionado para que lo copies.
bad-link = Ese enlace no funciona: { $cause }
    .saved = { bad-link } Aquí tienes tu partida guardada.
    .fresh = { bad-link } Aquí tienes un reparto nuevo.


## Why a link, a record or a file cannot be read

problem-other = { $text }.
problem-file-unreadable = no se pudo leer el archivo.
problem-game-too-large = ocupa más de 1 MB.
problem-deal-number = { deal-number-rule }, no «{ $text }».
problem-rules = el modo debe ser { $names }.
problem-link-rules = el modo puede ser { $names }, pero no «{ $text }».
problem-link-fragment = parte de la partida está después de un #, en «{ $text }».
problem-link-twice = tiene { $field }= dos veces, con «{ $text }» y con «{ $other }».
problem-link-only-moves = tiene jugadas, pero le falta el número de reparto.
problem-link-other-text = el enlace contiene texto de más.
problem-link-no-deal = al enlace le falta ?deal=.
problem-too-many-moves = tiene más de { $most } jugadas.
problem-no-move = la jugada { $number }, «{ $text }», no es una jugada.
problem-illegal-move = la jugada { $number }, { $move }, no es válida.
    .because = { problem-illegal-move } { $reason }
problem-no-start = la partida no tiene un número de reparto ni una posición válidos.
problem-history = el historial de la partida está dañado.
problem-line = no se entiende la línea { $number }, «{ $text }».
problem-version = la partida está guardada en la versión «{ $text }», no en la 1.
problem-deal-and-position = una partida empieza con un número de reparto o con columnas de cartas, no con ambas cosas.
problem-columns = una partida necesita una línea «deal:» o las columnas de «1:» a «{ $columns }:».
problem-no-face-down = en el modo { $rules } no hay cartas boca abajo.
problem-reserve-face-up = en el modo { $rules } la reserva está boca arriba.
problem-card-twice = { CARD($card, case: "el") } aparece dos veces.
problem-card-missing = falta { CARD($card, case: "el") }.
problem-reserve-size =
    { $reserve ->
        [dealt] la reserva debe tener { $size } cartas o ninguna.
       *[face-up] la reserva debe tener { $size } cartas o menos.
    }
problem-no-card = «{ $text }» no es una carta.
problem-down-on-up = la carta { $code } está boca abajo sobre otra que está boca arriba.
problem-puzzle-number = los acertijos van del 1 al { $last }; «{ $text }» no existe.
problem-puzzle-coach = para los acertijos hace falta el entrenador, que aquí no funciona.
problem-file-too-large = el archivo ocupa más de 10 MB.
problem-file-cut-short = el archivo está incompleto o dañado.
problem-file-foreign = el archivo no contiene estadísticas de Escorpión.
problem-file-no-version = el archivo no tiene una versión válida.
problem-file-newer = el archivo es de la versión { $version }, de un Escorpión más reciente.
problem-file-no-list =
    { $kind ->
        [result] al archivo le falta la lista de resultados.
        [game] al archivo le falta la lista de partidas guardadas.
        [puzzle] al archivo le falta la lista de acertijos.
       *[mistake] al archivo le falta la lista de errores.
    }
problem-file-result = el resultado { $number } no tiene un valor válido en «{ $field }».
problem-file-resets = en el archivo, la lista de puestas a cero está dañada.
problem-file-damaged =
    { $kind ->
        [game] la partida guardada { $number } está dañada.
        [puzzle] el acertijo { $number } está dañado.
       *[mistake] los datos del error { $number } están dañados.
    }
problem-storage-full = el almacenamiento de este navegador está lleno o bloqueado.
problem-several-moves = la jugada { $number }, { $move }, se puede entender de varias formas. Escribe { $moves }.
problem-card-too-often = { CARD($card, case: "el") } aparece más de { $copies } veces.
problem-card-foreign = en este modo no se usa { CARD($card, case: "el") }.


## A win

win = ¡Ganaste!
    .another = Jugar otra
    .late = Ganaste este reto después de su día, así que no cuenta para tu racha diaria.
    .records = Nuevo récord personal: { $records }
    .theirs = Esta partida terminó en victoria
record-name =
    { $record ->
        [time] tiempo
       *[streak] racha
    }
streak = Racha
    .shared = Racha: { $length }.
daily-streak = Racha diaria
    .shared = Racha diaria: { $length }.
share-win = Compartir victoria
    .graded = { $rules }, { grade-name }
    .helped = { $site }, { game-name.inline } ({ $kind-of-deal }): gané en { move-count }, { $time }, con ayuda.
    .shown = { $site }, { game-name.inline } ({ $kind-of-deal }): gané en { move-count }, { $time }, con ayuda de «{ show-me }».
    .late = Reto ganado después de su día.
    .unhelped = { $site }, { game-name.inline } ({ $kind-of-deal }): gané en { move-count }, { $time }, sin ayuda.
    .skill = Habilidad: { $percent } %. ¿Puedes superarme?
rival = Quien te envió este reparto lo ganó en { $time }, con { move-count }.
    .skill = Su habilidad fue del { $percent } %.
    .help =
        { $help ->
            [none] No tuvo ayuda.
            [shown] Usó «Ver solución».
           *[some] Tuvo algo de ayuda.
        }
    .unreadable = El resultado de ese enlace está dañado, así que aquí tienes solo el reparto.
versus = Resultado
    .you = Tú
    .friend = Tu rival
    .help = Ayuda
    .helped =
        { $help ->
            [none] ninguna
            [shown] Ver solución
           *[some] un poco
        }


## Statistics

statistics = Estadísticas
    .none = Aún no hay partidas. Haz una jugada para empezar.
    .played = Partidas
    .in-play = { $games } en curso
    .won = Ganadas
    .percent = { $percent } %
    .best = récord: { $best }
    .records = Tus récords
    .unassisted = Sin ayuda
    .assisted = Con ayuda
    .wins = Victorias
    .best-time = Mejor tiempo
    .recent = Partidas recientes
    .help = con { $kinds }
    .replay = Repetir
    .action = { $action }: { game-name }
    .note = Una partida cuenta como perdida cuando la dejas por otra, salvo que se sepa que ese reparto no se puede ganar.
    .not-saving = Este navegador no está guardando los resultados. Expórtalos para conservarlos.
rating = Puntuación { $rating }
    .meaning = Las buenas jugadas suben tu puntuación y los errores la bajan. La suerte no cuenta. Cada partida se puntúa al terminar. Si usas «{ undo }» u otra ayuda, las jugadas siguientes de esa partida ya no cuentan.
    .chart = Tu puntuación tras tus últimas partidas, desde la más antigua: { $ratings }.
    .random = Jugadas al azar { $rating }
    .method = El método { $rating }
    .best = Mejor jugador virtual { $rating }
    .habit = El hábito que más te habría ayudado últimamente: «{ $habit }».
    .practise = Practicar con acertijos
help-name =
    { $help ->
        [undo] «Deshacer»
        [restart] «Reiniciar»
        [hint] pistas
        [verdict] el entrenador
        [solution] «Ver solución»
        [link] jugadas de un enlace
       *[other] { $help }
    }
reset = Poner estadísticas a cero
    .since = Estadísticas desde el { $day }, cuando las pusiste a cero.
    .undo = Recuperar estadísticas
    .done = Las estadísticas del modo { $rules } empiezan de cero. Conservas las estrellas de tus retos diarios.
    .undone = Las partidas anteriores del modo { $rules } vuelven a contar.
export = Exportar
import = Importar
    .done = Importaste { $things }.
    .nothing-new = Ese archivo no trae nada nuevo.
    .problem = No se importó nada: { $cause }
    .games =
        { $count ->
            [one] { $count } partida
           *[other] { $count } partidas
        }
    .learning =
        { $count ->
            [one] { $count } acertijo o error
           *[other] { $count } acertijos o errores
        }
    .cleared = Partidas que no cuentan en las estadísticas porque las pusiste a cero: { $count }.
learning = Aprendizaje
    .solved = Acertijos resueltos
    .first-go = A la primera
    .mistakes = Tus errores
    .note = Cuando una partida se bloquea, o el entrenador te dice que está perdida, tu peor error vuelve como acertijo.


## The coach: hints

hint-sentence = { $hint }.
hint-peeked = { $hint }. Para esta pista, el entrenador miró una carta boca abajo
hint-move = { move-name.order }
hint-shifts = { hint-move } para cambiar qué cartas tapará la reserva
hint-finishes = { hint-move } para completar la escalera de { $suits }
hint-uses-spare = { hint-move } para usar una carta de la reserva
hint-empties = { hint-move } para vaciar la columna { $source }
hint-turns-up = { hint-move } para descubrir una carta
hint-frees = { hint-move } para que { CARD($second, case: "el") } pueda ir sobre { CARD($first, case: "el") }
hint-uncovers = { hint-move } para dejar libre { CARD($first, case: "el") }
hint-leads-to-turn-up = { hint-frees }. Eso lleva a descubrir una carta
hint-leads-to-empty = { hint-frees }. Eso lleva a vaciar una columna
hint-readies = { hint-move } para que la reserva caiga sobre un As o en una columna vacía, donde no bloquea nada
hint-unburies = { hint-move } para sacar { CARD($first, case: "el") } de debajo { CARD($second, case: "del") }, la carta sobre la que tiene que ir
hint-habit = { $hint }. Buen hábito: «{ $habit }»
hint-simple = { move-name.order }.
    .because = { hint-simple } Esta pista es solo una suposición: { $excuse }
hint-finishes-run = { hint-move } para completar una escalera
hint-slides = { hint-move } para abrir paso a otra jugada


## The coach: verdicts

thinking = Pensando…
no-answer = Sin respuesta: { $excuse }
excuse-turned-off = aquí el entrenador está desactivado.
excuse-refused = este navegador o este sitio no deja funcionar al entrenador.
excuse-not-loaded = el entrenador no se cargó.
excuse-not-started = el entrenador no se inició.
excuse-broke-down = el entrenador dejó de funcionar.
excuse-too-long = el entrenador tardó demasiado.
excuse-wrong-line = algo salió mal.
can-i-win = ¿Puedo ganar?
    .aside = Vuelve a tu partida para preguntarlo.
verdict-winnable = Sí, esta partida aún se puede ganar.
verdict-unwinnable = No, esta partida no se puede ganar.
verdict-never-winnable = No, esta partida no se puede ganar. Era imposible desde el principio.
verdict-undecided = Al entrenador se le acabó el tiempo antes de averiguarlo.
verdict-lost-by = No. { $finding }
verdict-lost-as-dealt = Era imposible ganar desde el principio.
unseen-reason = El motivo tiene que ver con cartas que siguen boca abajo.
    .reveal = Mostrarlas
rewind = Retroceder
    .done = Volviste al momento anterior a la jugada { $number }. Desde aquí aún se puede ganar. Con «{ redo }» avanzas de nuevo.
    .needless = No hace falta: esta partida aún se puede ganar.
    .undecided = El entrenador no encontró un momento anterior en el que aún se pudiera ganar.
show-me = Ver solución
    .step = Avanzar
    .unwinnable = Desde aquí no se puede ganar esta partida.
    .undecided = Al entrenador se le acabó el tiempo antes de encontrar cómo ganar.
move-of = Jugada { $number } de { $total }


## The coach: a knot

knot = Ver cartas bloqueadas
    .step-through = Una por una
    .page = { $first } a { $last } de { $total }:
    .next = Siguiente
    .done = Listo
    .clause = { $clause };
    .last-clause = { $clause }.
    .no-space = Nunca se podrá vaciar una columna, porque { $cards } cartas se bloquean entre sí.
    .king = Nunca se podrá vaciar una columna, así que { CARD($card, case: "el") } no puede moverse.
    .ring = { $cards } cartas se bloquean entre sí, así que ninguna podrá moverse nunca.
link-on-target = { CARD($card, case: "el") } tiene que ir sobre { CARD($other, case: "el") }, pero tapa esa carta, que está boca abajo y así nunca se descubrirá
link-buried = { CARD($card, case: "el") } tiene que ir sobre { CARD($other, case: "el") }, que está bajo { $rest }
link-face-down = { CARD($card, case: "el") } está boca abajo, con { CARD($other, case: "el") } encima
link-rides = { CARD($card, case: "el") } tiene que ir sobre { CARD($other, case: "el") }, pero tiene esa carta encima, y ahí seguirá hasta que se mueva { $rest }
link-king = { CARD($card, case: "el") } no tiene salida: no se puede vaciar una columna para él, ni completar su escalera donde está
link-in-reserve = { CARD($card, case: "el") } tiene que ir sobre { CARD($other, case: "el") }, que sigue en la reserva
link-no-space = nunca se podrá vaciar una columna
link-unreachable = { CARD($card, case: "el") } nunca podrá llegar hasta { CARD($other, case: "el") }, se usen como se usen las columnas vacías
link-none-first =
    { $count ->
        [one] nunca se podrá mover { $cards }, porque bloquea todos los lugares a los que podría ir
       *[other] estas cartas se bloquean entre sí, así que ninguna podrá moverse nunca: { $cards }
    }
link-none-last =
    { $count ->
        [one] hay que mover { $cards }, pero eso dejaría libre una carta sobre la que no se puede poner ninguna otra
       *[other] no se pueden mover todas estas cartas: { $cards }. La última en moverse dejaría libre una carta sobre la que no se puede poner ninguna otra
    }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] la partida ya está ganada
        [one] se gana en { $moves } jugada
       *[other] se gana en { $moves } jugadas
    }
reason-searched = se probaron todas las formas de jugar, y con ninguna se gana
reason-budget =
    { $nodes ->
        [one] se alcanzó el límite de { $nodes } nodo
       *[other] se alcanzó el límite de { $nodes } nodos
    }
reason-cancelled = se canceló la búsqueda


## The coach: why a move lost

cause-none = No hay un motivo sencillo: se probaron todas las formas de seguir, y con todas se pierde.
cause-gave-space =
    { $played ->
        [no] Así, { CARD($other, case: "el") } ocuparía la columna vacía.
       *[yes] Así, { CARD($other, case: "el") } ocupó la columna vacía.
    }
cause-needed-space = { CARD($card, case: "El") } la necesitaba primero.
cause-topped =
    { $played ->
        [no] Eso enterraría { CARD($card, case: "el") } bajo { CARD($other, case: "el") }, justo la carta sobre la que tiene que ir.
       *[yes] Eso enterró { CARD($card, case: "el") } bajo { CARD($other, case: "el") }, justo la carta sobre la que tiene que ir.
    }
cause-topped-later = Más adelante, eso enterraría { CARD($card, case: "el") } bajo { CARD($other, case: "el") }, justo la carta sobre la que tiene que ir.
cause-move-first = Primero había que mover { CARD($card, case: "el") }.
cause-too-soon = Era demasiado pronto para repartir la reserva.
cause-reserve-fills = La reserva no dejaría ninguna columna vacía para { CARD($card, case: "el") }.
cause-reserve-topped =
    { $played ->
        [no] La reserva enterraría { CARD($card, case: "el") } bajo { CARD($other, case: "el") }, justo la carta sobre la que tiene que ir.
       *[yes] La reserva enterró { CARD($card, case: "el") } bajo { CARD($other, case: "el") }, justo la carta sobre la que tiene que ir.
    }
cause-reserve-topped-later = Más adelante, la reserva enterraría { CARD($card, case: "el") } bajo { CARD($other, case: "el") }, justo la carta sobre la que tiene que ir.
cause-reserve-covered =
    { $played ->
        [no] La reserva pondría { CARD($cover, case: "el") } sobre { CARD($other, case: "el") }, donde tiene que ir { CARD($card, case: "el") }.
       *[yes] La reserva puso { CARD($cover, case: "el") } sobre { CARD($other, case: "el") }, donde tiene que ir { CARD($card, case: "el") }.
    }
cause-changed-landing =
    { $played ->
        [no] Eso cambiaría qué cartas tapará la reserva.
       *[yes] Eso cambió qué cartas tapará la reserva.
    }
cause-landing-fills = Al repartirla, no quedaría ninguna columna vacía para { CARD($card, case: "el") }.
cause-landing-tops = Al repartirla, enterrarías { CARD($card, case: "el") } bajo { CARD($other, case: "el") }, justo la carta sobre la que tiene que ir.
cause-landing-covers = Al repartirla, taparías { CARD($other, case: "el") }, donde tiene que ir { CARD($card, case: "el") }.
cause-gave-target =
    { $played ->
        [no] Eso pondría { CARD($cover, case: "el") } sobre { CARD($other, case: "el") }, donde primero tiene que ir otra carta.
       *[yes] Eso puso { CARD($cover, case: "el") } sobre { CARD($other, case: "el") }, donde primero tenía que ir otra carta.
    }
cause-moved-too-soon =
    { $played ->
        [no] Sería demasiado pronto para esa jugada.
       *[yes] Era demasiado pronto para esa jugada.
    }
cause-deal-first = Primero había que repartir la reserva.


## The coach: Review

finding-won =
    { $traps ->
        [0] Ganaste.
        [one] Ganaste, y evitaste { $traps } jugada que te habría hecho perder.
       *[other] Ganaste, y evitaste { $traps } jugadas que te habrían hecho perder.
    }
finding-still-winnable = Esta partida aún se puede ganar.
finding-never-winnable = Esta partida era imposible de ganar desde el principio.
finding-undecided = El entrenador no logró saber si esta partida aún se puede ganar.
finding-lost-sometime = Esta partida ya no se puede ganar, pero el entrenador no logró saber desde cuándo.
finding-mistake = Ya no podías ganar tras la jugada { $number }: { move-name }.
finding-bad-luck = La jugada { $number }, { move-name }, era sensata, pero te hizo perder por culpa de las cartas boca abajo.
finding-would-keep = Con estas jugadas aún habrías podido ganar:
review = Análisis
    .move = Jugada { $number }: { move-name }.
    .winnable = Aún se puede ganar.
    .unwinnable = No se puede ganar.
    .undecided = El entrenador no logró saber si se puede ganar.
    .already-lost = La partida ya estaba perdida, pero no podías verlo.
    .hidden = ¿Qué había boca abajo?
    .why-lost = ¿Por qué perdí?
    .winning = Cómo ganar
    .these-keep = Con estas jugadas aún puedes ganar: { $moves }.
    .hindsight = Solo podía saberlo quien conociera las cartas boca abajo.
    .trap =
        { $count ->
            [1] Aquí evitaste una trampa. Habrías perdido con esta jugada: { $moves }. Pruébala y verás por qué.
           *[other] Aquí evitaste una trampa. Habrías perdido con estas jugadas: { $moves }. Prueba una y verás por qué.
        }
    .others =
        { $others ->
            [one] { $others } jugada más
           *[other] { $others } jugadas más
        }
    .losing-move = Jugada fatal
    .why-not = ¿Por qué no?
    .next-trap = Próxima trampa
    .first-trap = Primera trampa
    .next-mistake = Próximo error
    .first-mistake = Primer error
    .settles-nothing = Esa carta puede volver a su lugar, así que aún falta la decisión importante. Prueba la siguiente jugada.
that-loses = Después de esa jugada ya no puedes ganar.
review-keeps = Sí, después de esa jugada aún puedes ganar.
    .offer = Con las jugadas que probaste en el { review } aún puedes ganar.
    .keep = Seguir desde aquí
review-wins = ¡Ganaste! Esas jugadas completan la partida.
    .offer = En el { review } encontraste cómo ganar. Puedes guardarlo como victoria con ayuda.
    .keep = Guardar victoria
timeline = Línea de tiempo
    .end = Tras la última jugada
    .previous = Jugada anterior
    .next = Jugada siguiente


## The coach: skill and luck

skill = Habilidad
    .percent = { $percent } %
    .figure = Habilidad { $percent } %
    .meaning = La habilidad es del 100 % si no cometiste ningún error claro, y cada error la baja. La suerte es mayor que 0 si las cartas boca abajo te ayudaron, y menor que 0 si te perjudicaron. El gráfico muestra la probabilidad de ganar de alguien que juega bien y no mira esas cartas.
luck =
    { $size ->
        [one] Suerte { $points } punto
       *[other] Suerte { $points } puntos
    }
odds = Por lo que se podía ver, la probabilidad de ganar era del { $percent } %.
    .mistake = Eso bajó tu probabilidad de ganar del { $before } % al { $after } %.
    .fatal = Por lo que podías ver, eso bajó tu probabilidad de ganar del { $before } % al { $after } %.
    .better = Había una jugada mejor: { move-name }.
    .hinted = El entrenador te sugirió esta jugada después de mirar las cartas boca abajo.
    .slip = Un pequeño desliz: tu probabilidad de ganar bajó del { $before } % al { $after } %. No te resta habilidad.
    .swing = Con las cartas que se descubrieron, tu probabilidad de ganar pasó del { $before } % al { $after } %.
trial-best = Sí. Por lo que se puede ver, no hay una jugada mejor.
trial-sound = Por lo que se puede ver, eso no es un error.
trial-mistake = Eso baja tu probabilidad de ganar del { $before } % al { $after } %.
compare = Comparar
    .move = { move-name } ({ $percent } %)
    .all = Haz una jugada para probarla. Probabilidades de ganar: { $moves }.
    .idle = Con estas jugadas no se pierde nada, porque la carta puede volver enseguida a su lugar: { $moves }.
story-won =
    { $worst ->
        [0] Ganaste sin cometer ningún error claro.
       *[other] Ganaste, pero corriste un riesgo innecesario en la jugada { $worst }.
    }
story-so-far =
    { $worst ->
        [0] Hasta ahora no has cometido ningún error claro.
       *[other] Hasta ahora, tu peor error fue la jugada { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] No fue culpa tuya: nadie habría podido ganar este reparto.
       *[other] Nadie habría podido ganar este reparto. Aun así, por lo que podías ver, la jugada { $worst } fue un error.
    }
story-bad-luck =
    { $worst ->
        [0] No cometiste ningún error claro. Perdiste en la jugada { $lost } por cómo estaban colocadas las cartas boca abajo.
       *[other]
            { $focus ->
                [0] Perdiste en la jugada { $lost } por cómo estaban colocadas las cartas boca abajo. Más tarde, la jugada { $worst } fue un error.
               *[other]
                    { $same ->
                        [1] La jugada { $focus } fue tu peor error. Después, perdiste en la jugada { $lost } por cómo estaban colocadas las cartas boca abajo.
                       *[other] La jugada { $focus } fue un error, y la { $worst }, otro peor. Entre una y otra, perdiste por cómo estaban colocadas las cartas boca abajo.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] Perdiste esta partida por un error en la jugada { $lost }.
       *[other] Perdiste esta partida por un error en la jugada { $lost }, aunque la jugada { $focus } ya te había perjudicado más.
    }


## The coach: why a move was a mistake

why-move =
    { $way ->
        [reserve] Repartir la reserva
        [card] Poner { move-name }
       *[other] Mover { move-name }
    }
why-none = { why-move }, en cambio, no.
why-no-reason = No hay un motivo sencillo: la diferencia solo se nota muchas jugadas después.
why-turns-up = { why-move } descubre una carta.
why-leads-to-turn-up = { why-move } permite que { CARD($second, case: "el") } vaya sobre { CARD($first, case: "el") }, y eso lleva a descubrir una carta.
why-empties = { why-move } vacía una columna.
why-leads-to-empty = { why-move } permite que { CARD($second, case: "el") } vaya sobre { CARD($first, case: "el") }, y eso lleva a vaciar una columna.
why-readies = { why-move } permite que la reserva caiga sobre un As o en una columna vacía, donde no bloquea nada.
why-unburies = { why-move } saca { CARD($first, case: "el") } de debajo { CARD($second, case: "del") }, la carta sobre la que tiene que ir.
why-frees = { why-move } permite que { CARD($second, case: "el") } vaya sobre { CARD($first, case: "el") }.
why-shows-reserve = Repartir la reserva te deja ver tres cartas más antes de decidir.
why-wastes-space = { why-move } gasta una columna vacía sin que eso lleve a descubrir una carta ni a vaciar otra columna.
why-takes-kings-space = { why-move } ocupa tu única columna vacía cuando aún queda otro Rey boca abajo.
why-takes-last-space = { why-move } ocupa tu única columna vacía.
why-takes-space = { why-move } gasta una columna vacía.
why-covers = Repartir la reserva tapa { CARD($first, case: "el") }, donde tiene que ir { CARD($second, case: "el") }.
why-deals = Repartir la reserva gasta tu única oportunidad de usarla, que podría servirte más si esperas.
why-unreadies = { why-move } te quita un As o una columna vacía donde la reserva podría caer sin estorbar.
why-buries = { why-move } entierra { CARD($first, case: "el") } bajo { CARD($second, case: "el") }, la carta sobre la que tiene que ir.
why-takes-target = { why-move } tapa { CARD($first, case: "el") }, donde quizá tenga que ir una carta que sigue boca abajo.
why-piles = { why-move } amontona más cartas sobre las que están boca abajo.
why-turns-up-in =
    { $moves ->
        [1] { why-move } descubre una carta de inmediato.
       *[other] { why-move } lleva a descubrir una carta en { move-count }.
    }
why-chain =
    { $moves ->
        [1] { why-move } no abre paso a ninguna otra jugada que puedas ver.
       *[other] { why-move } inicia una cadena de { move-count }, en la que cada una permite la siguiente.
    }


## The method

habit = Buen hábito: «{ $habit }».
habit-lead-somewhere = Haz jugadas que lleven a algo
    .rule =
        { $hidden ->
            [no] Elige una jugada que vacíe una columna o que deje libre una carta sobre la que puedas poner otra.
           *[yes] Elige una jugada que lleve a descubrir una carta. Si no la hay, elige una que vacíe una columna o que deje libre una carta sobre la que puedas poner otra.
        }
habit-open-up = Despeja la mesa
    .rule = Elige una jugada que lleve a descubrir una carta o a vaciar una columna.
habit-turn-up = Descubre cartas cuanto antes
    .rule = Elige la jugada que lleve a descubrir una carta en menos pasos.
habit-keep-unburied = No entierres cartas
    .rule = No entierres una carta bajo aquella sobre la que tiene que ir, como un 7 bajo su 8. Si ya está enterrada, quítale ese montón de encima en cuanto puedas.
habit-keep-spaces = Guarda las columnas vacías
    .rule =
        { $hidden ->
            [no] No ocupes una columna vacía, salvo que eso lleve a vaciar otra.
           *[yes] No ocupes una columna vacía, salvo que eso lleve a descubrir una carta o a vaciar otra columna.
        }
habit-save-targets = Deja lugar para las cartas boca abajo
    .rule = No tapes una carta si más adelante podría ir sobre ella otra que sigue boca abajo.
habit-long-chain = Busca cadenas largas
    .rule = Elige la jugada que inicie la cadena más larga. No hace falta contar más de cinco jugadas.
habit-hold-reserve = Prepárate para la reserva
    .rule = Deja la reserva para más tarde. Procura que las columnas 1 a 3 estén vacías o terminen con un As, ya que sobre un As no se puede poner nada de todos modos.


## Puzzles

puzzles = Acertijos
    .not-loaded = Lo sentimos: una parte del juego no se cargó. Recarga la página.
puzzle = Acertijo { $number } · { grade-name }
    .own = Un error tuyo
    .lose = ¿Qué jugada hace perder? Hazla. Con cualquier otra aún puedes ganar.
    .win = Gana desde aquí.
    .best = Busca la mejor jugada.
    .mistake = Aquí cometiste un error. Busca una jugada mejor.
    .not-best = Esa no es. Hay una jugada mejor que { move-name }.
    .shown-best = La mejor jugada es { move-name }.
    .settles-nothing = Esa carta podría volver enseguida a su lugar, así que elige otra jugada.
    .played = En tu partida, la jugada fue { move-name }.
    .next = Otro acertijo
    .show-answer = Ver la respuesta
    .play-marked = Haz la jugada marcada.
    .solved = ¡Resuelto!
    .followed = Esa es la respuesta.
    .trap = La trampa era esta jugada: { move-name }.
    .see-trap = Ver la trampa
    .hint = Fíjate en esta jugada: { move-name }. ¿Qué bloquearía?
    .found-loser = ¡Resuelto! La jugada que hace perder es { move-name }.
    .shown-loser = La jugada que hace perder es { move-name }.
    .keeps = No, aún puedes ganar tras esa jugada ({ move-name }), así que se deshace.
    .go-on = Bien. Sigue hasta ganar.
    .share = Compartir acertijo
    .shared = { $site }, acertijo { $number }:


## The lesson

welcome =
    { $suits ->
        [alternating] Objetivo: ordenar del Rey al As, alternando rojas y negras.
       *[other] Objetivo: ordenar cada palo, del Rey al As.
    }
    .face-down = Cartas boca abajo
    .lesson = Lección de un minuto
lesson = Lección
    .step = { $number }/{ $total } · { $words }
    .target =
        { $suits ->
            [alternating] Una carta solo va sobre otra del color contrario que vale uno más, y solo si esta no tiene nada encima.
           *[other] Una carta solo va sobre la de su mismo palo que vale uno más, y solo si esta no tiene nada encima.
        } Toca { CARD($card, case: "el") } de la columna 2 para que se coloque sobre { CARD($target, case: "el") }, o arrastra la carta hasta allí.
    .block = Una carta tapada también se mueve, y se lleva todo lo que tiene encima. Toca { CARD($card, case: "el") } de la columna 7 para que se coloque sobre { CARD($target, case: "el") }.
    .space =
        { $space ->
            [any-card] Cualquier carta puede ocupar una columna vacía.
           *[king] Solo un Rey puede ocupar una columna vacía.
        } Toca { CARD($card, case: "el") } para que pase a la columna 2.
    .fold = Las cartas que ya están en orden, como las que van desde { CARD("QH", case: "el") } hasta { CARD("9H", case: "el") }, se agrupan en una franja más oscura.
    .reserve = El montón boca abajo de la esquina superior es la reserva. Tócala. Una vez por partida, pone una carta en cada una de las tres primeras columnas.
    .spare = Las dos cartas de la esquina superior son la reserva. Juega cada una cuando encaje. Toca { CARD($card, case: "el") } para que se coloque sobre { CARD($target, case: "el") }.
    .run =
        Toca { CARD($card, case: "el") } de la columna 4 para que se coloque sobre { CARD($target, case: "el") }. { $suits ->
            [alternating] Trece cartas en orden del Rey al As son una escalera y salen de la mesa. Con cuatro escaleras, ganas.
           *[other] Un palo ordenado del Rey al As es una escalera y sale de la mesa. Con cuatro escaleras, ganas.
        }
    .trap = Hay jugadas que hacen perder. Prueba una: toca { CARD($card, case: "el") } de la columna 4 para que se coloque sobre { CARD($target, case: "el") }.
    .done = Ya conoces las reglas. Algunas jugadas hacen perder, así que piensa antes de mover. «Deshacer» anula cualquier jugada.
    .over = La lección terminó. Elige «Empezar a jugar».
    .undo = En una partida, lo arreglas con «Deshacer».
    .other-move = Esa jugada también es válida. Por ahora, haz la que está marcada.
    .skip = Omitir
    .start-playing = Empezar a jugar


## The guide

guide = Cómo jugar
    .rules = Reglas
    .method = Método
    .relatives = Similares
guide-goal = El objetivo
    .text =
        { $suits ->
            [alternating] Forma escaleras del Rey al As, alternando cartas rojas y negras. Cada escalera completa sale sola de la mesa, y con cuatro ganas.
           *[other] Forma escaleras de un mismo palo, del Rey al As. Cada escalera completa sale sola de la mesa, y con cuatro ganas.
        }
guide-moving = Cómo mover
    .text =
        { $suits ->
            [alternating] Toca o arrastra cualquier carta boca arriba, por muy tapada que esté. Se lleva todas las que tiene encima. Va sobre una carta del otro color que valga uno más y esté al final de otra columna. Si hay varias, al tocarla el juego elige la más lógica o te pregunta; al arrastrarla, siempre eliges tú.
            [four] Toca o arrastra cualquier carta boca arriba, por muy tapada que esté. Se lleva todas las que tiene encima. Va sobre la de su mismo palo que vale uno más (picas sobre picas, corazones sobre corazones), que tiene que estar al final de otra columna. Mantén presionada una carta para ver sobre cuál va.
           *[other] Toca o arrastra cualquier carta boca arriba, por muy tapada que esté. Se lleva todas las que tiene encima. Va sobre una carta de su mismo palo (picas sobre picas) que valga uno más y esté al final de otra columna. Si hay varias, al tocarla el juego elige la más lógica o te pregunta; al arrastrarla, siempre eliges tú.
        }
guide-losing = Cómo se pierde
    .text =
        { $reserve ->
            [face-up] La partida se bloquea cuando no se puede mover ninguna carta.
           *[dealt] La partida se bloquea cuando la reserva está vacía y no se puede mover ninguna carta.
        } Sobre un As no se puede poner nada, y ninguna carta puede ir sobre otra de su misma columna. Puedes usar «{ undo }» sin límite.
guide-spaces = Columnas vacías
    .text =
        { $space ->
            [any-card] Cualquier carta boca arriba, con lo que tenga encima, puede ocupar una columna vacía, aunque ya esté en orden. Al tocarla, va sobre la que vale uno más si puede y, si no, a una columna vacía. Arrástrala para elegir.
           *[king] Solo un Rey, con lo que tenga encima, puede ocupar una columna vacía.
        }
guide-reserve = La reserva
    .text =
        { $reserve ->
            [face-up] Está boca arriba. Juega sus cartas de una en una, cuando encajen. No se les puede poner nada encima.
           *[dealt] Se reparte una sola vez, cuando quieras: pone una carta en cada una de las tres primeras columnas. En una mesa de verdad no hay vuelta atrás, pero aquí puedes usar «{ undo }».
        }
guide-winnable = Quien conociera todas las cartas podría ganar el { $percent } % de los repartos del modo { $rules }. «{ new-deal }» elige uno que se puede ganar, salvo que lo cambies en «{ settings }».
guide-method =
    { $reserve ->
        [face-up] Mira todas tus jugadas posibles.
       *[dealt] Mira todas tus jugadas posibles, incluida la de repartir la reserva.
    } Quédate con las que mejor cumplan el primer hábito. De esas, con las que mejor cumplan el segundo, y así sucesivamente. Al final, haz cualquiera de las que queden.
    .try = Practicar
    .wins = De todos los repartos del modo { $rules }, jugando al azar se gana el { $random } %, y con este método, el { $method } %. Nuestro mejor jugador virtual gana el { $best } % sin mirar las cartas boca abajo.
guide-chain = Cadenas
    .text = Una jugada puede dejar libre una carta sobre la que puedes poner otra. Esa segunda jugada puede permitir una tercera, y así sucesivamente. Juntas forman una cadena. Si al final de la cadena se descubre una carta, decimos que la primera jugada «lleva a» descubrir una carta. Aquí, las tres cartas marcadas se pueden mover una tras otra.
guide-cousins = Entre el Spider y el Yukón
    .text = En el Escorpión se gana con escaleras, como en el Spider, y se mueve cualquier carta con todo lo que tiene encima, como en el Yukón.
    .rates = El Spider es fácil o difícil según cuántos palos tenga. Los porcentajes de victoria que suelen citarse, y que no hemos medido, rondan el 33 % en el Spider de un palo, el 5 % en el de cuatro y el 25 % en el Yukón.
cousins-game = Solitario
    .scorpion = Escorpión
    .spider = Spider
    .yukon = Yukón
cousins-decks = Barajas
    .scorpion = una
    .spider = dos
    .yukon = una
cousins-columns = Columnas
    .scorpion = siete
    .spider = diez
    .yukon = siete
cousins-builds = Se ordena
    .scorpion = por palo
    .spider = con cualquier palo
    .yukon = alternando colores
cousins-moves = Se mueve
    .scorpion = cualquier carta boca arriba, con lo que tenga encima
    .spider = solo un grupo en orden y de un mismo palo
    .yukon = cualquier carta boca arriba, con lo que tenga encima
cousins-won = Se gana
    .scorpion = con cuatro escaleras, cada una de un palo
    .spider = con ocho escaleras, cada una de un palo
    .yukon = formando cuatro pilas desde los Ases
