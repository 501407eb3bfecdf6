### Spanish, for both Spain and Latin America. Machine-made, and not yet checked by native speakers.
### The comments for translators are in en.ftl.
###
### Terms: Solitario Escorpión; palo (tréboles, diamantes, corazones, picas); As, Jota, Reina, Rey;
### columna (vacía); reserva; escalera (run); reparto (a deal); repartir (to deal); partida (game);
### jugada (move); boca arriba, boca abajo; deshacer; pista (hint); entrenador (coach);
### reto diario (daily deal); acertijo (puzzle); racha (streak). The player is "tú".
### Hábito (habit); cadena (chain); el método (the method); puntuación (rating).

language-name = Español
language-direction = ltr


## Cards, lists and games

card = { CARD($card) }
card-name = { rank-name } de { suit-name }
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
    .one =
        { $suit ->
            [C] trébol
            [D] diamante
            [H] corazón
           *[S] pica
        }
both = { $first } y { $second }
either = { $first } o { $second }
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
        [reserve] la reserva
        [column] { CARD($card) } a la columna { $column }
       *[card] { CARD($card) }
    }
    .button =
        { $way ->
            [reserve] Reserva
           *[other] { move-name }
        }
    .order =
        { $way ->
            [reserve] Reparte la reserva
            [column] Mueve { CARD($card) } a la columna { $column }
           *[card] Pon { CARD($card) } sobre { CARD($target) }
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
    .layout = { layout-seven-columns } En las columnas 1 a 4, las tres primeras cartas están boca abajo, y cada una se descubre cuando no tiene nada encima.
rules-scorpion-ii = Escorpión II
    .summary = Como el Clásico, pero con solo nueve cartas boca abajo.
    .layout = { layout-seven-columns } En las columnas 1 a 3, las tres primeras cartas están boca abajo, y cada una se descubre cuando no tiene nada encima.
rules-wasp = Avispa
    .summary = Como el Clásico, pero cualquier carta puede ocupar una columna vacía.
    .layout = { rules-classic.layout }
rules-three-blind-mice = Tres ratones
    .summary = Diez columnas cortas, nueve cartas boca abajo y dos de reserva para jugarlas cuando quieras.
    .layout = Se reparte una baraja en diez columnas de cinco cartas, y las dos que sobran forman la reserva. En las columnas 8 a 10, las tres primeras cartas están boca abajo, y cada una se descubre cuando no tiene nada encima.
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
layout-of-several-targets = Las 52 cartas se reparten en siete columnas de siete, y las tres que sobran forman la reserva. En las columnas 1 a 4, las tres primeras cartas están boca abajo, y cada una se descubre cuando no tiene nada encima.


## The page

site-name = Escorpión
site-title = Solitario Escorpión
site-description = { $title }: gratis, sin distracciones y también sin conexión.
needs-script = { $name } necesita JavaScript.
not-started = El juego no se inició. Necesita conexión la primera vez y un navegador de 2022 o posterior.
new-version = Hay una versión nueva.
reload = Recargar
not-saving = Este navegador no está guardando tu partida. Si recargas, la perderás.


## Shared buttons

back = Volver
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

toolbar = Juego
undo = Deshacer
    .nothing = No hay nada que deshacer.
redo = Rehacer
    .nothing = No hay nada que rehacer.
restart = Reiniciar
    .nothing = Ya estás en el inicio.
hint = Pista
new-deal = Nuevo juego
    .in-lesson = Eso terminaría la lección. Para salir de ella, elige «Omitir».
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
only-slides = Las jugadas que quedan solo cambian cartas de lugar y no llevan a nada.
no-move-is-left = No queda ninguna jugada.


## The board

board = Tablero
    .keys = Las flechas van de carta en carta, Enter mueve una y el signo de interrogación muestra la lista de teclas.
board-fold = De { NAME($first) } a { NAME($last) }, cartas agrupadas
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
can-take = Encima puede ir { CARD($follower) }.
which-column = ¿A qué columna va { CARD($card) }?
    .before-reserve = { which-column } La reserva cae en las columnas 1 a { $last }.
fan-advice = Mantén presionada una columna larga para desplegarla.
one-tap = Basta un toque: { CARD($card) } ya se ha movido.
    .offer = ¿Prefieres tocar la carta y luego su destino?
    .accept = Usar dos toques
    .where = Para usar dos toques, ve a «{ settings }».


## Why a move is refused

refusal-unseen = Esa carta no está boca arriba.
refusal-placed = { CARD($card) } ya está sobre { CARD($target) }.
refusal-same-column = { CARD($card) } necesita { CARD($target) }, que está en la misma columna.
refusal-covered = { CARD($card) } necesita { CARD($target) }, que tiene algo encima.
refusal-target-unseen = { CARD($card) } necesita { CARD($target) }, que aún no está a la vista.
refusal-target-spare = { CARD($card) } necesita { CARD($target) }, que sigue en la reserva.
refusal-no-space = Un Rey necesita una columna vacía.
refusal-king-on-card = Un Rey solo puede ir a una columna vacía.
refusal-not-king = Solo un Rey puede ocupar una columna vacía.
refusal-on-ace = Sobre un As no va ninguna carta.
refusal-wrong-suit = No es el palo correcto: { CARD($card) } solo va sobre { CARD($target) }.
refusal-wrong-rank = No es el valor correcto: { CARD($card) } solo va sobre { CARD($target) }.
refusal-none-empty = No hay ninguna columna vacía.
refusal-no-such-column = Esa columna no existe.
refusal-slot = La escalera va sola a su casilla cuando está completa, del Rey al As.
refusal-reserve-spare = Las cartas de esta reserva se mueven de una en una.
refusal-reserve-spent = La reserva está vacía.
refusal-no-target = { CARD($card) } necesita { $targets } al final de otra columna.
refusal-no-other-target = { CARD($card) } ya está en orden, y ninguna otra columna termina en { $targets }.
refusal-no-fit = { CARD($card) } solo va sobre { $targets }.
refusal-own-column = { CARD($card) } ya está en esa columna.
refusal-names-source = En este juego, la jugada no indica de qué columna sale la carta.


## Settings

settings = Ajustes
    .play = Juego
    .display = Aspecto
    .controls = Controles
setting-language = Idioma
    .offline = Ese idioma aún no se ha descargado. Vuelve a elegirlo cuando tengas conexión.
setting-deals = Juegos nuevos
    .note = Todas las opciones, menos la última, dan un reparto que se puede ganar
    .level = Según mi puntuación
    .winnable = Cualquier nivel
    .easy = Fácil
    .medium = Medio
    .hard = Difícil
    .expert = Experto
    .any = Al azar
setting-verdicts = Decirme tras cada jugada si aún puedo ganar
setting-hints = Pistas
    .note = Una pista ganadora mira las cartas que están boca abajo. Una justa solo ve lo que ves tú.
    .winning = Ganadoras
    .fair = Justas
setting-movable = Marcar las cartas que se pueden mover
setting-sound = Sonido
setting-theme = Tema
    .system = Sistema
    .light = Claro
    .dark = Oscuro
setting-table = Mesa
    .desert = Desierto
    .felt = Paño verde
    .sea = Mar
setting-backs = Reversos
    .scorpion = Escorpión
    .lattice = Rejilla
    .compass = Brújula
setting-counters = Reloj y contadores
setting-four-colour = Baraja de cuatro colores
    .note = No en { rules-scorpion-tail }, donde las rojas van sobre las negras
setting-large-print = Letra grande
setting-left-handed = Para zurdos
setting-two-taps = Tocar la carta y luego su destino
    .note = Ninguna carta se mueve hasta que digas adónde
setting-letter-keys = Atajos con letras
setting-move-buttons = Botones de jugadas
    .note = Todas las jugadas válidas, debajo de las cartas


## Keys

keys = Teclas
key-arrows = Flechas
    .use = Ir de carta en carta. Inicio y Fin llevan a los extremos de la columna.
key-enter = Enter
    .use = Mover la carta. Si se te pide una columna, escribe su número.
key-shift-enter = Mayús+Enter
    .use = Elegir tú la columna: escribe su número, o 0 para la 10.
key-card = 8h
    .use = Escribe una carta para ir a ella: ad, 10s, kc. C es tréboles; D, diamantes; H, corazones; S, picas.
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
    .to-space = Mover { NAME($card) } a la columna { $column }
find-card = Buscar una carta
    .field = Carta, como reina de picas u 8h (h = corazones)
    .columns = Columnas
where-collected = { CARD($card) } ya salió con su escalera.
where-absent = En este juego no hay { CARD($card) }.
where-unseen = { CARD($card) } aún no está a la vista.
where-reserve = { CARD($card) } está en la reserva.
where-column =
    { $cards ->
        [0] { CARD($card) } está al final de la columna { $column }.
       *[other] { CARD($card) } está en la columna { $column }, con { card-count } encima.
    }
it-can-move = Se puede mover.
read-reserve = Reserva: { $contents }.
read-column = Columna { $column }: { $contents }.
    .empty = Columna { $column }: vacía.
    .face-down = { $cards } boca abajo
    .sequence = de { CARD($first) } a { CARD($last) }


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
said-undone = Jugada deshecha. { NAME($card) } vuelve a la columna { $column }.
    .spare = Jugada deshecha. { NAME($card) } vuelve a la reserva.
    .reserve = Jugada deshecha. La reserva vuelve a su lugar.
    .restart = Reinicio deshecho.
said-dealt = Se repartieron { $names } en las columnas 1 a { $last }.
said-onto =
    { $cards ->
        [0] { NAME($card) } sobre { NAME($target) }, en la columna { $column }.
       *[other] { NAME($card) } con { card-count } sobre { NAME($target) }, en la columna { $column }.
    }
said-to-space =
    { $cards ->
        [0] { NAME($card) } a la columna { $column }.
       *[other] { NAME($card) } con { card-count } a la columna { $column }.
    }
said-column-ends = La columna { $column } termina en { NAME($card) }.
said-column-empty = La columna { $column } está vacía.
said-reserve-holds = La reserva tiene { $names }.
said-turned-up = Se descubre { NAME($card) }.
said-collected = Escalera de { suit-name } completa: { $run } de 4.
    .any = Escalera completa: { $run } de 4.
said-won = ¡Ganaste!


## Deals

choose-deal = Elegir o compartir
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
no-list-of-deals = No se cargó la lista de repartos ganables, así que este se eligió al azar.
    .daily = No se cargó la lista de repartos ganables, así que no hay reto diario.
picker = Elige un juego
    .levels = Escorpión, con uno, dos o cuatro palos
    .relatives = Otras variantes
    .button = Modo de juego: { $rules }
    .chosen = { $rules }: { $summary }
    .percent = { $percent } %
    .description = { $summary } Se puede ganar el { $percent } % de los repartos.
    .note = Cada cifra es el porcentaje de repartos que se podrían ganar jugando a la perfección y conociendo todas las cartas. «Nuevo juego» elige uno que se puede ganar, salvo que lo cambies en Ajustes.
picker-share = ganables
daily = Diario
    .entry = Reto diario
    .play = Jugar el reto de hoy
    .won = Ya ganaste el reto de hoy
    .waiting = Te espera el reto de hoy
calendar =
    .earlier = Mes anterior
    .later = Mes siguiente
    .won = { $day }, ganado
    .won-late = { $day }, ganado con retraso
    .streak = { $rules } · racha diaria: { $now }, récord: { $best }
    .trophy = Ganaste todos los retos diarios de este mes.
    .key = ★ ganado en su día · ☆ ganado con retraso, no cuenta para la racha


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
    .fork = Se separó de otra copia de esta partida en la jugada { $number }, con { move-name }, el { $time }.
    .fork-ahead = Otra copia de esta partida siguió desde aquí el { $time }.
game-state =
    { $state ->
        [won] Ganada
        [stuck] Bloqueada
        [unwinnable] Sin solución
        [in-play] En curso
       *[unfinished] Sin terminar
    }
    .looked-at = { game-state }, solo consultada
offer-to-resume = Sin terminar: { game-name.inline }, { $rules }, { move-count }
own-game = Pegar o abrir
    .field = Pega una posición, un registro de partida, un enlace o un número de reparto
    .play = Jugar
    .file = Abrir un archivo
    .problem = No se pudo abrir: { $cause }
    .without-server = { $cause } Sin servidor, esta página solo lee enlaces, números de reparto y registros o posiciones en el formato en que los guarda.
save-as-file = Guardar la partida en un archivo
download-blocked = Si no se guardó ningún archivo, es que aquí las descargas están bloqueadas. Copia este texto en { $file }.
copy-deal-link = Copiar enlace a este reparto
copy-game-link = Copiar enlace con mis jugadas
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
problem-rules = las reglas deben ser { $names }.
problem-link-rules = las reglas pueden ser { $names }, no «{ $text }».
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
problem-version = el registro es de la versión «{ $text }», no de la 1.
problem-deal-and-position = un registro parte de un reparto o de una posición, no de ambos.
problem-columns = un registro necesita una línea deal: o las columnas de 1: a { $columns }:.
problem-no-face-down = en el modo { $rules } no hay cartas boca abajo.
problem-reserve-face-up = en el modo { $rules } la reserva está boca arriba.
problem-card-twice = { CARD($card) } aparece dos veces.
problem-card-missing = falta { CARD($card) }.
problem-reserve-size =
    { $reserve ->
        [dealt] la reserva debe tener { $size } cartas o ninguna.
       *[face-up] la reserva debe tener { $size } cartas o menos.
    }
problem-no-card = «{ $text }» no es una carta.
problem-down-on-up = { $code } está boca abajo sobre una carta boca arriba.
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
problem-file-resets = la lista de reinicios del archivo está dañada.
problem-file-damaged =
    { $kind ->
        [game] la partida guardada { $number } está dañada.
        [puzzle] el acertijo { $number } está dañado.
       *[mistake] los datos del error { $number } están dañados.
    }
problem-storage-full = el almacenamiento de este navegador está lleno o bloqueado.
problem-several-moves = la jugada { $number }, { $move }, se puede entender de varias formas. Escribe { $moves }.
problem-card-too-often = { CARD($card) } aparece más de { $copies } veces.
problem-card-foreign = en este juego no hay { CARD($card) }.


## A win

win = ¡Ganaste!
    .another = Jugar otra
    .late = Ganaste con retraso, así que no cuenta para la racha diaria.
    .records = Nuevo récord: { $records }
    .theirs = Esta partida se ganó
record-name =
    { $record ->
        [time] tiempo
        [moves] jugadas
       *[streak] racha
    }
streak = Racha
    .shared = Racha: { $length }.
daily-streak = Racha diaria
    .shared = Racha diaria: { $length }.
share-win = Compartir victoria
    .helped = { $site }, { game-name.inline } ({ $kind-of-deal }): gané en { move-count }, { $time }, con ayuda.
    .shown = { $site }, { game-name.inline } ({ $kind-of-deal }): gané en { move-count }, { $time }, con ayuda de «Ver solución».
    .late = Reto ganado con retraso.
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
    .records = Récords
    .unassisted = Sin ayuda
    .assisted = Con ayuda
    .wins = Victorias
    .best-time = Mejor tiempo
    .fewest-moves = Menos jugadas
    .recent = Partidas recientes
    .help = con { $kinds }
    .replay = Repetir
    .action = { $action }: { game-name }
    .note = Una partida cuenta como derrota cuando la dejas, salvo si se sabe que el reparto no tiene solución.
    .not-saving = Este navegador no está guardando los resultados. Expórtalos para conservarlos.
rating = Puntuación { $rating }
    .meaning = Tu puntuación depende de tus decisiones, no de la suerte. Una partida se puntúa cuando termina, y solo cuentan las jugadas anteriores a la primera vez que usaste «Deshacer» o una ayuda.
    .chart = Tu puntuación tras tus últimas partidas, desde la más antigua: { $ratings }.
    .random = Jugadas al azar { $rating }
    .method = El método { $rating }
    .best = Mejor jugador virtual { $rating }
    .habit = Últimamente, lo que más te ha perjudicado es descuidar este hábito: «{ $habit }».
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
reset = Reiniciar estadísticas
    .since = Datos desde el reinicio del { $day }.
    .undo = Deshacer el reinicio
    .done = La cuenta de { $rules } empieza de nuevo. Conservas tus estrellas diarias.
    .undone = Las partidas anteriores de { $rules } vuelven a contar.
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
           *[other] { $count } acertijos y errores
        }
    .cleared = Partidas que un reinicio deja fuera de las estadísticas: { $count }.
learning = Aprendizaje
    .solved = Acertijos
    .first-go = A la primera
    .mistakes = Tus errores
    .note = Cuando ya sabes que una partida está perdida, tu peor error en ella vuelve como acertijo.


## The coach: hints

hint-sentence = { $hint }.
hint-peeked = { $hint }. Esta pista usó una carta oculta
hint-move =
    { $way ->
        [reserve] Reparte la reserva
        [column] { CARD($card) } a la columna { $column }
       *[card] { CARD($card) } sobre { CARD($target) }
    }
hint-shifts = { hint-move }: así cambias dónde caerá la reserva
hint-finishes = { hint-move }: completas la escalera de { $suits }
hint-uses-spare = { hint-move }: usas una carta de la reserva
hint-empties = { hint-move }: vacías la columna { $source }
hint-turns-up = { hint-move }: descubres una carta
hint-frees = { hint-move }: liberas { CARD($first) } para { CARD($second) }
hint-uncovers = { hint-move }: destapas { CARD($first) }
hint-leads-to-turn-up = { hint-frees }, lo que lleva a descubrir una carta
hint-leads-to-empty = { hint-frees }, lo que lleva a vaciar una columna
hint-readies = { hint-move }: dejas un As o una columna vacía donde caerá la reserva
hint-unburies = { hint-move }: sacas { CARD($first) } de debajo de { CARD($second) }, una carta que necesita
hint-habit = { $hint }. Hábito: «{ $habit }»
hint-simple = { move-name.order }.
    .because = { hint-simple } Es una pista básica: { $excuse }
hint-finishes-run = { hint-move }: completas una escalera
hint-slides = { hint-move }: abres paso a otra jugada


## The coach: verdicts

thinking = Pensando…
no-answer = Sin respuesta: { $excuse }
no-verdict = Sin veredicto: { $excuse }
excuse-turned-off = aquí el entrenador está desactivado.
excuse-no-workers = aquí no se permiten los Web Workers.
excuse-no-webassembly = aquí no se permite WebAssembly.
excuse-not-loaded = el entrenador no se cargó.
excuse-not-started = el entrenador no se inició.
excuse-broke-down = el entrenador dejó de funcionar.
excuse-too-long = el entrenador tardó demasiado.
excuse-wrong-line = el entrenador encontró un camino que no lleva a ganar.
can-i-win = ¿Aún puedo ganar?
    .short = ¿Aún gano?
    .aside = Vuelve a tu partida para preguntarlo.
verdict-winnable = Sí, esta partida aún se puede ganar.
verdict-unwinnable = No, esta partida no se puede ganar.
verdict-never-winnable = No, esta partida no se puede ganar. Era imposible desde el principio.
verdict-undecided = No se sabe: al entrenador se le acabó el tiempo antes de averiguarlo.
verdict-lost-by = No. { $finding }
verdict-lost-as-dealt = Era imposible ganarla desde el principio.
unseen-reason = El motivo tiene que ver con cartas que no has visto.
    .reveal = Mostrarlas
rewind = Retroceder
    .done = Volviste a la posición anterior a la jugada { $number }, donde aún se puede ganar. Con «Rehacer» avanzas de nuevo.
    .needless = No hace falta: esta partida aún se puede ganar.
    .undecided = El entrenador no encontró una posición anterior que se pueda ganar.
show-me = Ver solución
    .step = Avanzar
    .unwinnable = Desde aquí no se puede ganar esta partida.
    .undecided = Al entrenador se le acabó el tiempo antes de encontrar cómo ganar.
move-of = Jugada { $number } de { $total }


## The coach: a knot

knot = Ver cartas bloqueadas
    .step-through = Paso a paso
    .page = { $first } a { $last } de { $total }:
    .next = Siguiente
    .done = Listo
    .clause = { $clause };
    .last-clause = { $clause }.
    .no-space = Nunca se podrá vaciar una columna: { $cards } cartas se bloquean entre sí.
    .king = Nunca se podrá vaciar una columna, así que { CARD($card) } no puede moverse.
    .ring = { $cards } cartas se bloquean entre sí, y ninguna puede moverse primero.
link-on-target = { CARD($card) } necesita { CARD($other) }, que está debajo, boca abajo, y por eso nunca se descubrirá
link-buried = { CARD($card) } necesita { CARD($other) }, que está debajo de { $rest }
link-face-down = { CARD($card) } está boca abajo, con { CARD($other) } encima
link-rides = { CARD($card) } necesita { CARD($other) }, que seguirá encima hasta que se mueva { $rest }
link-king = { CARD($card) } necesita una columna vacía o una escalera completa, y estas cartas impiden ambas cosas
link-in-reserve = { CARD($card) } necesita { CARD($other) }, que sigue en la reserva
link-no-space = nunca se podrá vaciar una columna
link-unreachable = { CARD($card) } nunca podrá llegar a { CARD($other) }, se usen como se usen las columnas vacías
link-none-first =
    { $count ->
        [one] { $cards } nunca podrá moverse, porque bloquea todos los lugares a los que podría ir
       *[other] estas cartas se bloquean entre sí, y ninguna puede moverse primero: { $cards }
    }
link-none-last =
    { $count ->
        [one] { $cards } está encima de una carta sobre la que ya no queda otra que poner
       *[other] la última de estas cartas en moverse destapará otra sobre la que ya no queda nada que poner: { $cards }
    }
link-cards = { $first }, { $second }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] la partida ya está ganada
        [one] se gana en { $moves } jugada
       *[other] se gana en { $moves } jugadas
    }
reason-searched = se probaron todos los caminos y con ninguno se gana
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
        [no] Así, { CARD($other) } se quedaría con la columna vacía.
       *[yes] Así, { CARD($other) } se quedó con la columna vacía.
    }
cause-needed-space = { CARD($card) } la necesitaba primero.
cause-topped =
    { $played ->
        [no] Eso enterraría { CARD($card) } bajo { CARD($other) }, justo la carta que necesita.
       *[yes] Eso enterró { CARD($card) } bajo { CARD($other) }, justo la carta que necesita.
    }
cause-topped-later = Más adelante, eso enterraría { CARD($card) } bajo { CARD($other) }, justo la carta que necesita.
cause-move-first = Primero había que mover { CARD($card) }.
cause-too-soon = Era demasiado pronto para repartir.
cause-reserve-fills = La reserva no dejaría ninguna columna vacía para { CARD($card) }.
cause-reserve-topped =
    { $played ->
        [no] La reserva enterraría { CARD($card) } bajo { CARD($other) }, justo la carta que necesita.
       *[yes] La reserva enterró { CARD($card) } bajo { CARD($other) }, justo la carta que necesita.
    }
cause-reserve-topped-later = Más adelante, la reserva enterraría { CARD($card) } bajo { CARD($other) }, justo la carta que necesita.
cause-reserve-covered =
    { $played ->
        [no] La reserva pondría { CARD($cover) } sobre { CARD($other) }, que le hace falta a { CARD($card) }.
       *[yes] La reserva puso { CARD($cover) } sobre { CARD($other) }, que le hace falta a { CARD($card) }.
    }
cause-changed-landing =
    { $played ->
        [no] Eso cambiaría dónde cae la reserva.
       *[yes] Eso cambió dónde caerá la reserva.
    }
cause-landing-fills = Al caer, no dejaría ninguna columna vacía para { CARD($card) }.
cause-landing-tops = Al caer, enterraría { CARD($card) } bajo { CARD($other) }, justo la carta que necesita.
cause-landing-covers = Al caer, taparía { CARD($other) }, que le hace falta a { CARD($card) }.
cause-gave-target =
    { $played ->
        [no] Así, { CARD($cover) } se quedaría con la carta { CARD($other) }.
       *[yes] Así, { CARD($cover) } se quedó con la carta { CARD($other) }.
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
        [one] Ganaste y esquivaste { $traps } trampa por el camino.
       *[other] Ganaste y esquivaste { $traps } trampas por el camino.
    }
finding-still-winnable = Esta partida aún se puede ganar.
finding-never-winnable = Esta partida era imposible desde el principio.
finding-undecided = El entrenador no logró saber si esta partida aún se puede ganar.
finding-lost-sometime = Esta partida ya no se puede ganar, pero el entrenador no logró saber desde cuándo.
finding-mistake =
    { $way ->
        [reserve] La victoria se escapó en la jugada { $number }, al repartir la reserva.
        [column] La victoria se escapó en la jugada { $number }, al mover { CARD($card) } a la columna { $column }.
       *[card] La victoria se escapó en la jugada { $number }, al mover { CARD($card) }.
    }
finding-bad-luck = Por lo que podías ver, la jugada { $number }, { move-name }, no fue un error, pero con ella se escapó la victoria por culpa de las cartas ocultas.
finding-would-keep = Con estas jugadas aún se podía ganar:
review = Análisis
    .move = Jugada { $number }, { move-name }.
    .winnable = Aún se puede ganar.
    .unwinnable = No se puede ganar.
    .undecided = El entrenador no logró saber si se puede ganar.
    .already-lost = La partida ya estaba perdida, pero no podías verlo.
    .hidden = Ver lo oculto
    .why-lost = Por qué pierde
    .winning = Cómo ganar
    .these-keep = Con estas jugadas aún se puede ganar: { $moves }.
    .hindsight = Solo podía saberlo quien conociera las cartas ocultas.
    .trap = Aquí habrías perdido con una mala jugada: { $moves }. Pruébala y verás por qué.
    .and-more = { $moves } y { $others } más
    .losing-move = Jugada fatal
    .why-not = ¿Por qué no?
    .next-trap = Otra trampa
    .first-trap = Primera trampa
    .next-mistake = Otro error
    .first-mistake = Primer error
    .settles-nothing = Esa jugada se puede revertir, así que no cuesta nada. Prueba la siguiente.
that-loses = Así se escapa la victoria.
review-keeps = Sí, así aún se puede ganar.
    .offer = Con las jugadas que probaste en Análisis aún se puede ganar.
    .keep = Seguir desde aquí
review-wins = ¡Ganaste! Esas jugadas completan la partida.
    .offer = En Análisis encontraste cómo ganar. Puedes guardarlo como victoria con ayuda.
    .keep = Guardar victoria
timeline = Línea de tiempo
    .end = Tras la última jugada
    .previous = Jugada anterior
    .next = Jugada siguiente


## The coach: skill and luck

skill = Habilidad
    .percent = { $percent } %
    .figure = Habilidad { $percent } %
    .meaning = La habilidad es la parte de tus posibilidades que supiste conservar. La suerte indica cuántos puntos subió o bajó tu probabilidad de ganar al descubrirse las cartas ocultas. El gráfico muestra esa probabilidad para alguien que juega bien sin mirar las cartas ocultas.
luck =
    { $size ->
        [one] Suerte { $points } punto
       *[other] Suerte { $points } puntos
    }
odds = Por lo que se podía ver, la probabilidad de ganar era del { $percent } %.
    .mistake = Eso bajó tu probabilidad de ganar del { $before } % al { $after } %.
    .better = Era mejor jugar { move-name }.
    .hinted = El entrenador te dio esta jugada conociendo las cartas ocultas.
    .slip = Un pequeño desliz, del { $before } % al { $after } %, que no resta habilidad.
    .swing = Con lo que se descubrió, tu probabilidad de ganar pasó del { $before } % al { $after } %.
trial-best = Sí. Por lo que se puede ver, no hay una jugada mejor.
trial-sound = Por lo que se puede ver, eso no es un error.
trial-mistake = Eso baja tu probabilidad de ganar del { $before } % al { $after } %.
compare = Comparar
    .move = { move-name }: { $percent } %
    .all = Haz una jugada para probarla. Probabilidad de ganar tras jugar { $moves }.
    .idle = Estas jugadas se pueden revertir y no cuestan nada: { $moves }.
story-won =
    { $worst ->
        [0] Ganaste sin cometer ningún error claro.
       *[other] Ganaste, pero corriste un riesgo innecesario en la jugada { $worst }.
    }
story-so-far =
    { $worst ->
        [0] Hasta ahora no has cometido ningún error claro.
       *[other] Hasta ahora, tu peor decisión fue la jugada { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] Fue cosa de las cartas: nadie habría podido ganar esta partida.
       *[other] Nadie habría podido ganar esta partida, pero, por lo que podías ver, la jugada { $worst } fue un error.
    }
story-bad-luck =
    { $worst ->
        [0] Las cartas ocultas te hicieron perder en la jugada { $lost }. No cometiste ningún error claro.
       *[other]
            { $focus ->
                [0] Las cartas ocultas te hicieron perder en la jugada { $lost }, y además la jugada { $worst } fue un error.
               *[other]
                    { $same ->
                        [1] La jugada { $focus } fue tu error más grave, y las cartas ocultas hicieron el resto en la jugada { $lost }.
                       *[other] La jugada { $focus } fue un error, y la { $worst }, otro peor. Entre una y otra, las cartas ocultas te hicieron perder.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] Esta partida se perdió por un error en la jugada { $lost }.
       *[other] Esta partida se perdió por un error en la jugada { $lost }, pero la jugada { $focus } te había costado más.
    }


## The coach: why a move was a mistake

why-move =
    { $way ->
        [reserve] Repartir la reserva
       *[other] Mover { move-name }
    }
why-none = { why-move }, en cambio, no.
why-no-reason = No hay un motivo sencillo: la diferencia solo se nota muchas jugadas después.
why-turns-up = { why-move } descubre una carta.
why-leads-to-turn-up = { why-move } libera { CARD($first) } para { CARD($second) }, lo que lleva a descubrir una carta.
why-empties = { why-move } vacía una columna.
why-leads-to-empty = { why-move } libera { CARD($first) } para { CARD($second) }, lo que lleva a vaciar una columna.
why-readies = { why-move } deja un As o una columna vacía donde caerá la reserva.
why-unburies = { why-move } saca { CARD($first) } de debajo de { CARD($second) }, una carta que necesita.
why-frees = { why-move } libera { CARD($first) } para { CARD($second) }.
why-shows-reserve = Repartir la reserva muestra tres cartas más antes de que elijas.
why-wastes-space = { why-move } gasta una columna vacía y no lleva ni a vaciar otra ni a descubrir una carta.
why-takes-kings-space = { why-move } ocupa tu única columna vacía, y hay otro Rey oculto.
why-takes-last-space = { why-move } ocupa tu única columna vacía.
why-takes-space = { why-move } gasta una columna vacía.
why-covers = Repartir la reserva tapa { CARD($first) }, que le hace falta a { CARD($second) }.
why-deals = Repartir la reserva te quita la opción de elegir cuándo hacerlo.
why-unreadies = { why-move } quita un As o una columna vacía donde podría caer la reserva.
why-buries = { why-move } entierra { CARD($first) } bajo { CARD($second) }, una carta que necesita.
why-takes-target = { why-move } tapa { CARD($first) }, que puede hacerle falta a una carta oculta.
why-piles = { why-move } amontona más cartas sobre las que están boca abajo.
why-turns-up-in =
    { $moves ->
        [1] { why-move } descubre una carta de inmediato.
       *[other] { why-move } lleva a descubrir una carta en { move-count }.
    }
why-chain =
    { $moves ->
        [1] { why-move } no lleva a ninguna otra jugada a la vista.
       *[other] { why-move } inicia una cadena de { move-count }, en la que cada una permite la siguiente.
    }


## The method

habit = Hábito: «{ $habit }».
habit-lead-somewhere = Haz jugadas que lleven a algo
    .rule =
        { $hidden ->
            [no] Elige una jugada que vacíe una columna o que destape una carta sobre la que puedas poner otra.
           *[yes] Elige una jugada cuya cadena descubra una carta o, si no la hay, una que vacíe una columna o destape una carta sobre la que puedas poner otra.
        }
habit-open-up = Abre el juego
    .rule = Elige una jugada cuya cadena descubra una carta o vacíe una columna.
habit-turn-up = Descubre cartas cuanto antes
    .rule = Elige la jugada cuya cadena descubra una carta en el menor número de jugadas.
habit-keep-unburied = No entierres cartas
    .rule = Evita apilar encima de una carta justo aquella sobre la que tiene que ir y, si ya está así, quítale ese montón de encima si puedes.
habit-keep-spaces = Guarda las columnas vacías
    .rule =
        { $hidden ->
            [no] No ocupes una columna vacía, salvo que la cadena de esa jugada vacíe una columna.
           *[yes] No ocupes una columna vacía, salvo que la cadena de esa jugada descubra una carta o vacíe una columna.
        }
habit-save-targets = Deja espacio para las cartas ocultas
    .rule = No tapes una carta sobre la que podría ir otra que aún no has visto.
habit-long-chain = Busca cadenas largas
    .rule = Elige la jugada con la cadena más larga, aunque no hace falta contar más de cinco jugadas.
habit-hold-reserve = Prepárate para la reserva
    .rule = Deja para más tarde repartir la reserva, y procura que las columnas 1 a 3 estén vacías o terminen en un As.


## Puzzles

puzzles = Acertijos
    .not-loaded = Lo sentimos: una parte del juego no se cargó. Recarga la página.
puzzle = Acertijo { $number } · { grade-name }
    .own = Un error tuyo
    .lose = ¿Con qué jugada se pierde? Hazla. Con todas las demás aún se puede ganar.
    .win = Gana desde aquí.
    .best = Busca la mejor jugada.
    .mistake = Aquí cometiste un error. Busca una jugada mejor.
    .not-best = No, hay algo mejor que jugar { move-name }.
    .shown-best = Lo mejor es jugar { move-name }.
    .settles-nothing = Esa carta podría volver enseguida a su lugar, así que elige otra jugada.
    .played = En tu partida elegiste jugar { move-name }.
    .next = Otro acertijo
    .show-answer = Ver la respuesta
    .play-marked = Haz la jugada marcada.
    .solved = ¡Resuelto!
    .followed = Así se hace.
    .trap = La trampa era jugar { move-name }.
    .see-trap = Ver la trampa
    .hint = Fíjate en { move-name }. ¿Qué bloquearía esa jugada?
    .found-loser = Resuelto: con { move-name } se pierde.
    .shown-loser = La jugada con la que se pierde es { move-name }.
    .keeps = No, con { move-name } aún se puede ganar, así que la jugada se deshace.
    .go-on = Bien. Sigue hasta ganar.
    .share = Compartir acertijo
    .shared = { $site }, acertijo { $number }:


## The lesson

welcome =
    { $suits ->
        [alternating] Objetivo: ordenar del Rey al As, alternando rojas y negras.
       *[other] Objetivo: ordenar cada palo del Rey al As.
    }
    .face-down = Cartas boca abajo
    .lesson = Lección de un minuto
lesson = Lección
    .step = { $number }/{ $total } · { $words }
    .target =
        { $suits ->
            [alternating] Una carta solo va sobre otra del color contrario que vale uno más, y solo si esta no tiene nada encima.
           *[other] Una carta solo va sobre la de su mismo palo que vale uno más, y solo si esta no tiene nada encima.
        } Toca { CARD($card) } en la columna 2 para que se coloque sobre { CARD($target) }, o arrastra la carta.
    .block = Una carta tapada también se mueve, y se lleva todo lo que tiene encima. Toca { CARD($card) } en la columna 7 para que se coloque sobre { CARD($target) }.
    .space =
        { $space ->
            [any-card] Cualquier carta puede ocupar una columna vacía.
           *[king] Solo un Rey puede ocupar una columna vacía.
        } Toca { CARD($card) } para que pase a la columna 2.
    .fold = Una franja más oscura, como Q–{ CARD("9H") }, agrupa cartas que ya están en orden.
    .reserve = El montón boca abajo de la esquina superior es la reserva. Tócala. Una vez por partida, pone una carta en cada una de las tres primeras columnas.
    .spare = Las dos cartas de la esquina superior son la reserva. Juega cada una cuando encaje. Toca { CARD($card) } para que se coloque sobre { CARD($target) }.
    .run =
        Toca { CARD($card) } en la columna 4 para que se coloque sobre { CARD($target) }. { $suits ->
            [alternating] Trece cartas en orden del Rey al As son una escalera y salen de la mesa. Con cuatro, ganas.
           *[other] Un palo ordenado del Rey al As es una escalera y sale de la mesa. Con cuatro, ganas.
        }
    .trap = Hay jugadas que hacen perder. Prueba una: toca { CARD($card) } en la columna 4 para que se coloque sobre { CARD($target) }.
    .done = Ya conoces las reglas. Algunas jugadas hacen perder, así que piensa antes. «Deshacer» anula cualquier jugada.
    .over = La lección terminó. Elige «Empezar a jugar».
    .undo = En una partida, lo arreglas con «Deshacer».
    .other-move = Esa jugada también es válida. Por ahora, haz la que está marcada.
    .skip = Omitir
    .start-playing = Empezar a jugar


## The guide

guide = Cómo jugar
    .rules = Reglas
    .method = Método
    .relatives = Variantes
guide-goal = El objetivo
    .text =
        { $suits ->
            [alternating] Forma escaleras del Rey al As, alternando cartas rojas y negras. Cada escalera completa sale sola de la mesa, y con cuatro ganas.
           *[other] Forma escaleras de un mismo palo, del Rey al As. Cada escalera completa sale sola de la mesa, y con cuatro ganas.
        }
guide-moving = Cómo mover
    .text =
        { $suits ->
            [alternating] Toca o arrastra cualquier carta boca arriba, por muy tapada que esté. Se lleva todas las que tiene encima. Va sobre una carta del otro color que valga uno más, al final de otra columna. Si hay varias, al tocarla el juego elige la más lógica o te pregunta; al arrastrarla, siempre eliges tú.
            [four] Toca o arrastra cualquier carta boca arriba, por muy tapada que esté. Se lleva todas las que tiene encima. Va sobre la de su mismo palo que vale uno más, siempre que esté al final de otra columna. Mantén presionada una carta para ver dónde está la que necesita.
           *[other] Toca o arrastra cualquier carta boca arriba, por muy tapada que esté. Se lleva todas las que tiene encima. Va sobre una carta de su mismo palo que valga uno más, al final de otra columna. Si hay varias, al tocarla el juego elige la más lógica o te pregunta; al arrastrarla, siempre eliges tú.
        }
guide-losing = Cómo se pierde
    .text =
        { $reserve ->
            [face-up] La partida se bloquea cuando no se puede mover ninguna carta.
           *[dealt] La partida se bloquea cuando la reserva está vacía y no se puede mover ninguna carta.
        } Sobre un As no va nada, y ninguna carta puede ir sobre otra de su misma columna. Puedes deshacer sin límite.
guide-spaces = Columnas vacías
    .text =
        { $space ->
            [any-card] Cualquier carta boca arriba, con lo que tenga encima, puede ocupar una columna vacía, aunque ya esté en orden. Al tocarla, va sobre la que vale uno más si puede y, si no, a una columna vacía. Arrástrala para elegir.
           *[king] Solo un Rey, con lo que tenga encima, puede ocupar una columna vacía.
        }
guide-reserve = La reserva
    .text =
        { $reserve ->
            [face-up] Está boca arriba y nunca se reparte. Sus cartas se mueven de una en una, como cualquier otra, y no se les puede poner nada encima.
           *[dealt] Se reparte una sola vez, cuando quieras: pone una carta en cada una de las tres primeras columnas. En una mesa de verdad no hay vuelta atrás, pero aquí puedes usar «Deshacer».
        }
guide-winnable = Conociendo todas las cartas, en el modo { $rules } se puede ganar el { $percent } % de los repartos.
guide-method =
    { $reserve ->
        [face-up] Mira todas tus jugadas posibles.
       *[dealt] Mira todas tus jugadas posibles, incluida la de repartir la reserva.
    } Aplica estos hábitos en orden: con cada uno, quédate solo con las jugadas que mejor lo cumplan. Luego haz cualquiera de las que queden.
    .try = Practicar
    .wins = De todos los repartos del modo { $rules }, jugando al azar se gana el { $random } %; con este método, el { $method } %; y nuestro mejor jugador virtual gana el { $best } % sin mirar las cartas ocultas.
guide-chain = Cadenas
    .text = Una jugada puede destapar una carta sobre la que puede ir otra. Esa segunda jugada puede permitir una tercera, y así sucesivamente. La cadena de una jugada es la propia jugada más todas las que pone en marcha. Aquí, las tres cartas marcadas se pueden mover una tras otra.
guide-cousins = Entre el Spider y el Yukón
    .text = En el Escorpión se gana con escaleras, como en el Spider, y se mueve cualquier carta con todo lo que tiene encima, como en el Yukón.
    .rates = El Spider es fácil o difícil según cuántos palos tenga. Los porcentajes de victoria que suelen citarse, y que no hemos medido, rondan el 33 % en el Spider de un palo, el 5 % en el de cuatro y el 25 % en el Yukón.
cousins-game = Juego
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
