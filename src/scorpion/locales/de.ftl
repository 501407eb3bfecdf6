### German. Machine-made, and not yet checked by native speakers.
### en.ftl has the comments for translators.
###
### The player is "du". Terms: Scorpion Solitär; Kreuz, Karo, Herz, Pik (suit: Farbe); Ass, Bube, Dame,
### König; column: Spalte; empty column: leere Spalte; reserve: Reserve; run: Reihe; a deal: Spiel;
### a game as played: Partie; to deal: austeilen; face up, down: offen, verdeckt; winnable: lösbar;
### undo: Rückgängig; hint: Tipp; Review: Analyse; skill: Können; record of a game: Protokoll.
### Habit: Faustregel; chain: Kette; the method: die Methode; rating: Spielstärke.
### suit-name.one ends in a hyphen so that Find a card accepts "Pik-Dame" as well as "Pik Dame".


language-name = Deutsch
language-direction = ltr


## Cards, lists and games

card = { CARD($card) }
card-name = { suit-name } { rank-name }
rank-name =
    { $rank ->
        [A] Ass
        [T] 10
        [J] Bube
        [Q] Dame
        [K] König
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] Kreuz
        [D] Karo
        [H] Herz
       *[S] Pik
    }
    .one =
        { $suit ->
            [C] Kreuz-
            [D] Karo-
            [H] Herz-
           *[S] Pik-
        }
both = { $first } und { $second }
either = { $first } oder { $second }
move-count =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
card-count =
    { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
grade-name =
    { $grade ->
        [easy] leicht
        [medium] mittel
        [expert] sehr schwer
       *[hard] schwer
    }
game-name =
    { $kind ->
        [daily] Tagesspiel { $day }
        [position] Deine Stellung
       *[deal] Spiel { $deal }
    }
    .inline =
        { $kind ->
            [daily] Tagesspiel { $day }
            [position] deine Stellung
           *[deal] Spiel { $deal }
        }
    .graded = { game-name } · { grade-name }
move-name =
    { $way ->
        [reserve] die Reserve
        [column] { CARD($card) } in Spalte { $column }
       *[card] { CARD($card) }
    }
    .button =
        { $way ->
            [reserve] Reserve
           *[other] { move-name }
        }
    .order =
        { $way ->
            [reserve] Teile die Reserve aus
            [column] Lege { CARD($card) } in Spalte { $column }
           *[card] Lege { CARD($card) } auf { CARD($target) }
        }
card-in-column =
    { $column ->
        [0] { $face } (in der Reserve)
       *[other] { $face } (Spalte { $column })
    }
    .nth =
        { $nth ->
            [0] { $face } (verdeckt in Spalte { $column })
            [1] { $face } (erstes Exemplar in Spalte { $column })
            [2] { $face } (zweites Exemplar in Spalte { $column })
            [3] { $face } (drittes Exemplar in Spalte { $column })
           *[4] { $face } (viertes Exemplar in Spalte { $column })
        }


## The rule sets

rules-open = Alles offen
    .summary = Alle Karten in den Spalten liegen offen, du kannst also alles vorausplanen.
    .layout = { layout-seven-columns }
rules-classic = Klassisch
    .summary = Zwölf Karten sind anfangs verdeckt. Das ist schwerer und braucht etwas Glück.
    .layout = { layout-seven-columns } In den Spalten 1 bis 4 sind die drei hintersten Karten verdeckt. Sie werden aufgedeckt, sobald nichts mehr auf ihnen liegt.
rules-scorpion-ii = Scorpion II
    .summary = Wie „Klassisch“, aber mit nur neun verdeckten Karten.
    .layout = { layout-seven-columns } In den Spalten 1 bis 3 sind die drei hintersten Karten verdeckt. Sie werden aufgedeckt, sobald nichts mehr auf ihnen liegt.
rules-wasp = Wespe
    .summary = Wie „Klassisch“, aber jede Karte darf in eine leere Spalte.
    .layout = { rules-classic.layout }
rules-three-blind-mice = Blinde Mäuse
    .summary = Zehn kurze Spalten, neun verdeckte Karten und zwei Reservekarten, die du spielst, wann du willst.
    .layout = Ein Kartensatz wird auf zehn Spalten mit je fünf Karten verteilt, die übrigen zwei Karten bilden die Reserve. In den Spalten 8 bis 10 sind die drei hintersten Karten verdeckt. Sie werden aufgedeckt, sobald nichts mehr auf ihnen liegt.
layout-seven-columns = Ein Kartensatz wird auf sieben Spalten mit je sieben Karten verteilt, die übrigen drei Karten bilden die Reserve.
rules-one-suit = Eine Farbe
    .summary = Wie „Klassisch“, aber nur mit Pik.
    .layout = Alle Karten sind Pik, und jede gibt es viermal. { layout-of-several-targets }
rules-two-suits = Zwei Farben
    .summary = Wie „Klassisch“, aber nur mit Pik und Herz.
    .layout = Alle Karten sind Pik oder Herz, und jede gibt es zweimal. { layout-of-several-targets }
rules-scorpion-tail = Scorpion Tail
    .summary = Wie „Klassisch“, aber Rot kommt auf Schwarz und Schwarz auf Rot.
    .layout = { rules-classic.layout }
layout-of-several-targets = Die 52 Karten werden auf sieben Spalten mit je sieben Karten verteilt, die übrigen drei Karten bilden die Reserve. In den Spalten 1 bis 4 sind die drei hintersten Karten verdeckt. Sie werden aufgedeckt, sobald nichts mehr auf ihnen liegt.


## The page

site-name = Scorpion
site-title = Scorpion Solitär
site-description = { $title }: kostenlos, in aller Ruhe und auch offline spielbar.
needs-script = { $name } braucht JavaScript.
not-started = Das Spiel ist nicht gestartet. Es braucht beim ersten Besuch eine Internetverbindung und außerdem einen Browser von 2022 oder neuer.
new-version = Eine neue Version ist da.
reload = Neu laden
not-saving = Dieser Browser speichert deine Partie nicht. Beim Neuladen geht sie verloren.


## Shared buttons

back = Zurück
close = Schließen
copy = Kopieren
dismiss = Ausblenden
play = Spielen
resume = Fortsetzen
reopen = Öffnen
share = Teilen
try-again = Noch einmal
why = Warum?
back-to-game = Zu meiner Partie


## Toolbar, counters and menu

toolbar = Spiel
undo = Rück­gängig
    .nothing = Es gibt nichts zurückzunehmen.
redo = Vorwärts
    .nothing = Es gibt keinen Zug zum Wiederholen.
restart = Neustart
    .nothing = Du bist schon am Anfang.
hint = Tipp
new-deal = Neues Spiel
    .in-lesson = Das würde die Einführung beenden. Wähle „Überspringen“, um sie zu verlassen.
menu = Menü
score-runs = Reihen
score-progress = Sortiert
    .value = { $cards } von 52 Karten sortiert
score-moves = Züge
score-time = Zeit
pause = Pause
    .title = Pause
    .text = Die Uhr ist angehalten.
finish = Abräumen
    .offer = Die Partie ist so gut wie gewonnen.
no-moves = Keine Züge mehr
    .slides = Keine sinnvollen Züge mehr
only-slides = Die übrigen Züge schieben nur Karten hin und her und bringen dich nicht weiter.
no-move-is-left = Es ist kein Zug mehr möglich.


## The board

board = Spielfeld
    .keys = Mit den Pfeiltasten gehst du von Karte zu Karte, mit Enter legst du eine um, und das Fragezeichen zeigt alle Tasten.
board-fold = { NAME($first) } bis { NAME($last) }, zusammengeschoben
board-column =
    { $cards ->
        [0] Spalte { $column }, leer
       *[other]
            { $faceDown ->
                [0] Spalte { $column }, { card-count }
               *[other] Spalte { $column }, { card-count }, { $faceDown } verdeckt
            }
    }
    .choice = Spalte { $column }
board-reserve = Reserve austeilen
    .shown = Reserve austeilen: { $names }
    .spare = Reserve, { card-count }
    .spent = Die Reserve ist leer
can-take = Darauf passt { CARD($follower) }.
which-column = In welche Spalte soll { CARD($card) }?
    .before-reserve = { which-column } Die Reserve landet auf den Spalten 1 bis { $last }.
fan-advice = Halte eine lange Spalte gedrückt, um sie aufzufächern.
one-tap = Einmal Tippen genügt: { CARD($card) } ist schon umgelegt.
    .offer = Möchtest du lieber erst die Karte und dann ihr Ziel antippen?
    .accept = Zweimal tippen
    .where = Zweimal tippen geht auch, siehe „{ settings }“.


## Why a move is refused

refusal-unseen = Diese Karte ist verdeckt.
refusal-placed = { CARD($card) } liegt schon auf { CARD($target) }.
refusal-same-column = { CARD($card) } muss auf { CARD($target) }, aber beide liegen in derselben Spalte.
refusal-covered = { CARD($card) } muss auf { CARD($target) }, aber diese Karte liegt nicht frei.
refusal-target-unseen = { CARD($card) } muss auf { CARD($target) }, aber diese Karte ist noch nicht zu sehen.
refusal-target-spare = { CARD($card) } muss auf { CARD($target) }, aber diese Karte ist noch in der Reserve.
refusal-no-space = Ein König braucht eine leere Spalte.
refusal-king-on-card = Ein König darf nur in eine leere Spalte.
refusal-not-king = In eine leere Spalte darf nur ein König.
refusal-on-ace = Auf ein Ass passt keine Karte.
refusal-wrong-suit = Falsche Farbe: { CARD($card) } passt nur auf { CARD($target) }.
refusal-wrong-rank = Falscher Wert: { CARD($card) } passt nur auf { CARD($target) }.
refusal-none-empty = Keine Spalte ist leer.
refusal-no-such-column = Diese Spalte gibt es nicht.
refusal-slot = Eine Reihe wandert von selbst auf die Ablage, sobald sie vom König bis zum Ass reicht.
refusal-reserve-spare = Die Karten dieser Reserve werden einzeln gespielt.
refusal-reserve-spent = Die Reserve ist leer.
refusal-no-target = { CARD($card) } braucht { $targets } am Ende einer anderen Spalte.
refusal-no-other-target = { CARD($card) } liegt schon richtig, und keine andere Spalte endet mit { $targets }.
refusal-no-fit = { CARD($card) } passt nur auf { $targets }.
refusal-own-column = { CARD($card) } liegt schon in dieser Spalte.
refusal-names-source = In dieser Variante gibt man bei einem Zug nicht an, aus welcher Spalte die Karte kommt.


## Settings

settings = Ein­stellungen
    .play = Spiel
    .display = Anzeige
    .controls = Bedienung
setting-language = Sprache
    .offline = Diese Sprache ist noch nicht geladen. Wähle sie noch einmal, wenn du online bist.
setting-deals = Neue Spiele
    .note = Außer bei der letzten Option bekommst du immer ein lösbares Spiel
    .level = Nach Spielstärke
    .winnable = Jede Schwierigkeit
    .easy = Leicht
    .medium = Mittel
    .hard = Schwer
    .expert = Sehr schwer
    .any = Rein zufällig
setting-verdicts = Nach jedem Zug sagen, ob ich noch gewinnen kann
setting-hints = Tipps
    .note = Ein allwissender Tipp schaut unter die verdeckten Karten. Ein fairer sieht nur, was du auch siehst.
    .winning = Allwissend
    .fair = Fair
setting-movable = Spielbare Karten markieren
setting-sound = Ton
setting-theme = Design
    .system = System
    .light = Hell
    .dark = Dunkel
setting-table = Tisch
    .desert = Wüste
    .felt = Grüner Filz
    .sea = Meer
setting-backs = Kartenrücken
    .scorpion = Skorpion
    .lattice = Gitter
    .compass = Kompass
setting-counters = Uhr und Zähler
setting-four-colour = Vierfarbige Karten
    .note = Nicht in „{ rules-scorpion-tail }“, wo Rot auf Schwarz kommt
setting-large-print = Große Schrift
setting-left-handed = Für die linke Hand
setting-two-taps = Erst Karte, dann Ziel antippen
    .note = Keine Karte bewegt sich, bevor du ihr Ziel wählst
setting-letter-keys = Buchstabentasten
setting-move-buttons = Züge als Buttons
    .note = Alle erlaubten Züge, unter den Karten


## Keys

keys = Tasten
key-arrows = Pfeiltasten
    .use = Von Karte zu Karte gehen. Pos1 und Ende springen an Anfang und Ende der Spalte.
key-enter = Enter
    .use = Die Karte umlegen. Wirst du nach einer Spalte gefragt, gib ihre Nummer ein.
key-shift-enter = Shift+Enter
    .use = Die Spalte selbst wählen: Gib ihre Nummer ein, 0 steht für 10.
key-card = 8h
    .use = Gib eine Karte ein, um zu ihr zu springen: ad, 10s, kc. Dabei ist c Kreuz, d Karo, h Herz und s Pik.
key-undo = Ctrl+Z
    .use = Rückgängig. Ctrl+Shift+Z oder Ctrl+Y: Vorwärts. Ctrl ist die Taste Strg.
key-escape = Esc
    .use = Abbrechen oder schließen.
shortcut-reserve = Reserve
shortcut-read = Spalte vorlesen
shortcut-fan = Spalte auffächern
shortcut-list = Diese Liste
go-to-column = Geh zuerst zu einer Spalte.
fan-opened = Aufgefächert.
fan-closed = Wieder zusammengeschoben.
no-card-that-way = In dieser Richtung liegt keine Karte.
game-is-won = Die Partie ist gewonnen.
nothing-moved = Es wurde nichts umgelegt.
space-by-keys = Geh zu einer Karte und lege sie mit Shift+Enter in eine leere Spalte.
typed-rank = { $rank } in welcher Farbe? C für Kreuz, D für Karo, H für Herz oder S für Pik.
typed-one-of = Das ist Nummer { $number } von { $total } gleichen Karten. Gib sie noch einmal ein, um zur nächsten zu springen.
typed-no-card = Das ist keine Karte. Gib einen Wert ein, dann C für Kreuz, D für Karo, H für Herz oder S für Pik.
typed-suit-first = Gib zuerst den Wert ein, etwa 8h für Herz 8. Mit ? siehst du alle Tasten.


## The board in words

legal-moves = Erlaubte Züge
    .row = Züge
    .space = In die leere Spalte { $column }
    .to-space = { NAME($card) } in Spalte { $column } legen
find-card = Karte suchen
    .field = Karte, etwa 8h (Herz 8) oder Pik Dame
    .columns = Spalten
where-collected = { CARD($card) } wurde schon mit einer fertigen Reihe abgelegt.
where-absent = { CARD($card) } gibt es in diesem Spiel nicht.
where-unseen = { CARD($card) } ist noch nicht zu sehen.
where-reserve = { CARD($card) } liegt in der Reserve.
where-column =
    { $cards ->
        [0] { CARD($card) } liegt am Ende von Spalte { $column }.
        [one] { CARD($card) } liegt in Spalte { $column }, unter einer Karte.
       *[other] { CARD($card) } liegt in Spalte { $column }, unter { card-count }.
    }
it-can-move = Die Karte ist spielbar.
read-reserve = Reserve: { $contents }.
read-column = Spalte { $column }: { $contents }.
    .empty = Spalte { $column }: leer.
    .face-down = { $cards } verdeckt
    .sequence = { CARD($first) } bis { CARD($last) }


## Screen reader announcements

said-opened = { game-name }, Variante „{ $rules }“.
said-resumed = { game-name }, Variante „{ $rules }“, wird fortgesetzt.
said-aside = Deine Partie ist beiseitegelegt.
said-back = Zurück in deiner Partie.
said-caught-up = Der Stand dieser Partie wurde aus einem anderen Tab übernommen.
said-returned = Du bist wieder da, wo du vor dem Rücksprung warst.
said-jumped = Zu einem anderen Zug dieser Partie gesprungen.
said-finished = Zu Ende gespielt.
said-restarted = Zurück am Anfang.
said-undone = Zurückgenommen. { NAME($card) } liegt wieder in Spalte { $column }.
    .spare = Zurückgenommen. { NAME($card) } liegt wieder in der Reserve.
    .reserve = Zurückgenommen. Die Reserve ist wieder da.
    .restart = Neustart zurückgenommen.
said-dealt = { $names } auf die Spalten 1 bis { $last } ausgeteilt.
said-onto =
    { $cards ->
        [0] { NAME($card) } auf { NAME($target) } in Spalte { $column }.
        [one] { NAME($card) } mit einer Karte auf { NAME($target) } in Spalte { $column }.
       *[other] { NAME($card) } mit { card-count } auf { NAME($target) } in Spalte { $column }.
    }
said-to-space =
    { $cards ->
        [0] { NAME($card) } in Spalte { $column }.
        [one] { NAME($card) } mit einer Karte in Spalte { $column }.
       *[other] { NAME($card) } mit { card-count } in Spalte { $column }.
    }
said-column-ends = Spalte { $column } endet mit { NAME($card) }.
said-column-empty = Spalte { $column } ist leer.
said-reserve-holds = In der Reserve: { $names }.
said-turned-up = { NAME($card) } aufgedeckt.
said-collected = { suit-name } abgelegt, Reihe { $run } von 4.
    .any = Reihe { $run } von 4 abgelegt.
said-won = Du hast gewonnen!


## Deals

choose-deal = Wählen oder teilen
    .field = Spielnummer
    .problem = Dieses Spiel gibt es nicht: { deal-number-rule }.
deal-number-rule = Eine Spielnummer ist eine ganze Zahl ab 1 mit höchstens 20 Stellen
deal-is-winnable = Dieses Spiel ist lösbar. Schwierigkeit: { grade-name }.
    .daily = Das Tagesspiel ({ $day }) ist lösbar. Schwierigkeit: { grade-name }.
level-moved =
    { $direction ->
        [up] Deine Spiele werden schwerer. Schwierigkeit: { grade-name }.
       *[down] Deine Spiele werden leichter. Schwierigkeit: { grade-name }.
    }
no-list-of-deals = Die Liste der lösbaren Spiele wurde nicht geladen, deshalb ist dieses Spiel zufällig gewählt.
    .daily = Die Liste der lösbaren Spiele wurde nicht geladen, deshalb gibt es kein Tagesspiel.
picker = Variante wählen
    .levels = Scorpion mit einer, zwei oder vier Farben
    .relatives = Verwandte Spiele
    .button = Variante: { $rules }
    .chosen = { $rules }: { $summary }
    .percent = { $percent } %
    .description = { $summary } { $percent } % sind lösbar.
    .note = Die Zahlen zeigen, welcher Anteil aller Spiele zu gewinnen ist, wenn man jede Karte kennt und fehlerfrei spielt. „Neues Spiel“ gibt dir immer ein lösbares, solange du das unter „Einstellungen“ nicht änderst.
picker-share = lösbar
daily = Tagesspiel
    .entry = Tagesspiel
    .play = Heutiges Spiel starten
    .won = Das heutige Spiel ist gewonnen
    .waiting = Das heutige Spiel wartet auf dich
calendar =
    .earlier = Voriger Monat
    .later = Nächster Monat
    .won = { $day }, gewonnen
    .won-late = { $day }, nachträglich gewonnen
    .streak = { $rules } · Tagesserie { $now }, Rekord { $best }
    .trophy = Du hast alle Tagesspiele dieses Monats gewonnen.
    .key = ★ am selben Tag gewonnen · ☆ nachträglich gewonnen, zählt nicht zur Serie


## Saved games

games = Partien
    .saved = Gespeichert
    .none = Noch keine Partien. Jede Partie wird ab dem ersten Zug gespeichert.
    .damaged = Diese Partie ist beschädigt und lässt sich nicht öffnen.
    .on-table = auf dem Tisch
    .delete = Löschen
    .deleted = { game-name } wurde gelöscht.
    .restore = Zurückholen
    .share = Teilen: { game-name.inline }
    .back = Zurück zu den Partien
    .more = Ältere Partien zeigen
    .fork = Bei Zug { $number } ({ move-name }) von einer anderen Kopie dieser Partie abgezweigt, am { $time }.
    .fork-ahead = Eine andere Kopie dieser Partie wurde ab hier weitergespielt, am { $time }.
game-state =
    { $state ->
        [won] Gewonnen
        [stuck] Festgefahren
        [unwinnable] Unlösbar
        [in-play] Läuft
       *[unfinished] Nicht beendet
    }
    .looked-at = { game-state }, nur angesehen
offer-to-resume = Nicht beendet: { game-name.inline }, { $rules }, { move-count }
own-game = Text oder Datei
    .field = Füge eine Stellung, ein Protokoll, einen Link oder eine Spielnummer ein
    .play = Spielen
    .file = Datei öffnen
    .problem = Das ließ sich nicht öffnen: { $cause }
    .without-server = { $cause } Ohne Server liest diese Seite nur Links, Spielnummern sowie Protokolle und Stellungen in der Form, in der sie sie selbst speichert.
save-as-file = Partie als Datei speichern
download-blocked = Falls keine Datei gespeichert wurde, sind Downloads hier gesperrt. Kopiere diesen Text in { $file }.
copy-deal-link = Link zu diesem Spiel kopieren
copy-game-link = Link zum Spielstand kopieren
copy-link = Link
    .done = Link kopiert.
    .blocked = Kopieren ist hier gesperrt. Der Link ist markiert, damit du ihn selbst kopieren kannst.
copy-text = Text
    .done = Text kopiert.
    .blocked = Kopieren ist hier gesperrt. Der Text ist markiert, damit du ihn selbst kopieren kannst.
bad-link = Dieser Link funktioniert nicht: { $cause }
    .saved = { bad-link } Hier ist deine gespeicherte Partie.
    .fresh = { bad-link } Hier ist ein neues Spiel.


## Why a link, a record or a file cannot be read

problem-other = { $text }.
problem-file-unreadable = Die Datei konnte nicht gelesen werden.
problem-game-too-large = Der Inhalt ist größer als 1 MB.
problem-deal-number = { deal-number-rule }, nicht „{ $text }“.
problem-rules = Die Variante muss { $names } sein.
problem-link-rules = Die Variante muss { $names } sein, nicht „{ $text }“.
problem-link-fragment = Ein Teil der Partie steht hinter einem #, in „{ $text }“.
problem-link-twice = { $field }= kommt zweimal vor, als „{ $text }“ und als „{ $other }“.
problem-link-only-moves = Es sind Züge angegeben, aber keine Spielnummer.
problem-link-other-text = Der Link enthält noch anderen Text.
problem-link-no-deal = Im Link fehlt ?deal=.
problem-too-many-moves = Es sind mehr als { $most } Züge.
problem-no-move = Zug { $number }, „{ $text }“, ist kein Zug.
problem-illegal-move = Zug { $number }, { $move }, ist nicht erlaubt.
    .because = { problem-illegal-move } { $reason }
problem-no-start = Die Partie hat keine gültige Spielnummer oder Stellung.
problem-history = Der Verlauf der Partie ist beschädigt.
problem-line = Zeile { $number }, „{ $text }“, ist unverständlich.
problem-version = Das Protokoll hat Version „{ $text }“ statt 1.
problem-deal-and-position = Ein Protokoll beginnt mit einer Spielnummer oder einer Stellung, nicht mit beidem.
problem-columns = Ein Protokoll braucht eine Zeile „deal:“ oder die Spalten „1:“ bis „{ $columns }:“.
problem-no-face-down = In der Variante „{ $rules }“ gibt es keine verdeckten Karten.
problem-reserve-face-up = In der Variante „{ $rules }“ liegt die Reserve offen.
problem-card-twice = { CARD($card) } kommt doppelt vor.
problem-card-missing = { CARD($card) } fehlt.
problem-reserve-size =
    { $reserve ->
        [dealt] Die Reserve muss { $size } Karten enthalten oder leer sein.
       *[face-up] Die Reserve darf höchstens { $size } Karten enthalten.
    }
problem-no-card = „{ $text }“ ist keine Karte.
problem-down-on-up = Die verdeckte Karte { $code } liegt auf einer offenen.
problem-puzzle-number = Die Rätsel haben die Nummern 1 bis { $last }, nicht „{ $text }“.
problem-puzzle-coach = Für Rätsel wird der Coach gebraucht, und der läuft hier nicht.
problem-file-too-large = Die Datei ist größer als 10 MB.
problem-file-cut-short = Die Datei ist unvollständig oder beschädigt.
problem-file-foreign = Die Datei enthält keine Scorpion-Statistik.
problem-file-no-version = Die Datei hat keine gültige Version.
problem-file-newer = Die Datei hat Version { $version } und stammt aus einem neueren Scorpion.
problem-file-no-list =
    { $kind ->
        [result] In der Datei fehlt die Liste der Ergebnisse.
        [game] In der Datei fehlt die Liste der gespeicherten Partien.
        [puzzle] In der Datei fehlt die Liste der Rätsel.
       *[mistake] In der Datei fehlt die Liste der Fehler.
    }
problem-file-result = Ergebnis { $number } hat keinen gültigen Wert für „{ $field }“.
problem-file-resets = Die Angaben zum Zurücksetzen in der Datei sind beschädigt.
problem-file-damaged =
    { $kind ->
        [game] Die gespeicherte Partie { $number } ist beschädigt.
        [puzzle] Rätsel { $number } ist beschädigt.
       *[mistake] Der Eintrag zu Fehler { $number } ist beschädigt.
    }
problem-storage-full = Der Speicher dieses Browsers ist voll oder gesperrt.
problem-several-moves = Zug { $number }, { $move }, ist nicht eindeutig. Schreibe { $moves }.
problem-card-too-often = { CARD($card) } kommt mehr als { $copies }-mal vor.
problem-card-foreign = { CARD($card) } gibt es in diesem Spiel nicht.


## A win

win = Gewonnen!
    .another = Noch ein Spiel
    .late = Nachträglich gewonnen, zählt also nicht zur Tagesserie.
    .records = Neuer Rekord: { $records }
    .theirs = Diese Partie wurde gewonnen
record-name =
    { $record ->
        [time] Zeit
        [moves] Züge
       *[streak] Serie
    }
streak = Serie
    .shared = Serie: { $length }.
daily-streak = Tagesserie
    .shared = Tagesserie: { $length }.
share-win = Sieg teilen
    .helped = { $site }, { game-name.inline } ({ $kind-of-deal }): gewonnen! { move-count }, { $time }, mit Hilfe.
    .shown = { $site }, { game-name.inline } ({ $kind-of-deal }): gewonnen! { move-count }, { $time }, mithilfe von „Zeig’s mir“.
    .late = Nachträglich gewonnen.
    .unhelped = { $site }, { game-name.inline } ({ $kind-of-deal }): gewonnen! { move-count }, { $time }, ohne Hilfe.
    .skill = Können: { $percent } %. Schaffst du mehr?
rival = Dein Gegenüber hat dieses Spiel in { $time } gewonnen und dafür { move-count } gebraucht.
    .skill = Können: { $percent } %.
    .help =
        { $help ->
            [none] Ganz ohne Hilfe.
            [shown] Dabei half „Zeig’s mir“.
           *[some] Etwas Hilfe war dabei.
        }
    .unreadable = Das Ergebnis in diesem Link ist beschädigt, deshalb siehst du nur das Spiel.
versus = Ergebnis
    .you = Du
    .friend = Gegenüber
    .help = Hilfe
    .helped =
        { $help ->
            [none] keine
            [shown] Zeig’s mir
           *[some] etwas
        }


## Statistics

statistics = Statistik
    .none = Noch keine Partien. Mach einen Zug, und es geht los.
    .played = Gespielt
    .in-play =
        { $games ->
            [one] { $games } läuft noch
           *[other] { $games } laufen noch
        }
    .won = Gewonnen
    .percent = { $percent } %
    .best = Rekord { $best }
    .records = Rekorde
    .unassisted = Ohne Hilfe
    .assisted = Mit Hilfe
    .wins = Siege
    .best-time = Bestzeit
    .fewest-moves = Wenigste Züge
    .recent = Letzte Partien
    .help = Hilfe: { $kinds }
    .replay = Nochmal
    .action = { $action }: { game-name }
    .note = Eine Partie zählt als verloren, sobald du sie verlassen hast, außer das Spiel ist nachweislich unlösbar.
    .not-saving = Dieser Browser speichert keine Ergebnisse. Exportiere sie, um sie zu behalten.
rating = Spielstärke { $rating }
    .meaning = Deine Spielstärke hängt von deinen Entscheidungen ab, nicht vom Glück. Eine Partie wird gewertet, sobald sie vorbei ist. Es zählen nur die Züge, bevor du zum ersten Mal „Rückgängig“ oder eine Hilfe nutzt.
    .chart = Deine Spielstärke nach den letzten Partien, die älteste zuerst: { $ratings }.
    .random = Zufällige Züge { $rating }
    .method = Die Methode { $rating }
    .best = Bester Computer { $rating }
    .habit = Zuletzt hat es dich am meisten gekostet, diese Faustregel nicht zu beachten: „{ $habit }“.
    .practise = Mit Rätseln üben
help-name =
    { $help ->
        [undo] Rückgängig
        [restart] Neustart
        [hint] Tipp
        [verdict] Coach
        [solution] „Zeig’s mir“
        [link] Züge aus einem Link
       *[other] { $help }
    }
reset = Statistik zurücksetzen
    .since = Gezählt seit dem Zurücksetzen ({ $day }).
    .undo = Statistik zurückholen
    .done = Die Zählung für „{ $rules }“ beginnt von vorn. Deine Tagessterne bleiben.
    .undone = Die früheren Partien in „{ $rules }“ zählen wieder.
export = Exportieren
import = Importieren
    .done = Importiert: { $things }.
    .nothing-new = Diese Datei enthält nichts Neues.
    .problem = Es wurde nichts importiert: { $cause }
    .games =
        { $count ->
            [one] { $count } Partie
           *[other] { $count } Partien
        }
    .learning =
        { $count ->
            [one] { $count } Rätsel oder Fehler
           *[other] { $count } Rätsel und Fehler
        }
    .cleared = Partien, die seit dem Zurücksetzen nicht zur Statistik zählen: { $count }.
learning = Training
    .solved = Gelöste Rätsel
    .first-go = Auf Anhieb
    .mistakes = Deine Fehler
    .note = Sobald du weißt, dass eine Partie verloren ist, kommt dein größter Fehler daraus als Rätsel wieder.


## The coach: hints

hint-sentence = { $hint }.
hint-peeked = { $hint }. Dieser Tipp nutzt eine verdeckte Karte
hint-move =
    { $way ->
        [reserve] Die Reserve austeilen
        [column] { CARD($card) } in Spalte { $column }
       *[card] { CARD($card) } auf { CARD($target) }
    }
hint-shifts = { hint-move }: So landet die Reserve anders
hint-finishes = { hint-move }: Das macht { $suits } komplett
hint-uses-spare = { hint-move }: Das nutzt eine Reservekarte
hint-empties = { hint-move }: Das leert Spalte { $source }
hint-turns-up = { hint-move }: Das deckt eine Karte auf
hint-frees = { hint-move }: Das macht { CARD($first) } für { CARD($second) } frei
hint-uncovers = { hint-move }: Das legt { CARD($first) } frei
hint-leads-to-turn-up = { hint-frees }, und so kannst du später eine Karte aufdecken
hint-leads-to-empty = { hint-frees }, und so kannst du später eine Spalte leeren
hint-readies = { hint-move }: So kann die Reserve auf einem Ass oder in einer leeren Spalte landen
hint-unburies = { hint-move }: Das holt { CARD($first) } unter der dafür nötigen Karte { CARD($second) } hervor
hint-habit = { $hint }. Faustregel: { $habit }
hint-simple = { move-name.order }.
    .because = { hint-simple } Nur ein einfacher Tipp: { $excuse }
hint-finishes-run = { hint-move }: Das macht eine Reihe komplett
hint-slides = { hint-move }: Das schafft Platz für einen späteren Zug


## The coach: verdicts

thinking = Ich überlege …
no-answer = Keine Antwort: { $excuse }
no-verdict = Keine Einschätzung: { $excuse }
excuse-turned-off = Der Coach ist hier ausgeschaltet.
excuse-no-workers = Web Worker sind hier nicht erlaubt.
excuse-no-webassembly = WebAssembly ist hier nicht erlaubt.
excuse-not-loaded = Der Coach wurde nicht geladen.
excuse-not-started = Der Coach ist nicht gestartet.
excuse-broke-down = Der Coach ist ausgefallen.
excuse-too-long = Der Coach hat zu lange gebraucht.
excuse-wrong-line = Der Weg, den der Coach gefunden hat, führt nicht zum Sieg.
can-i-win = Ist das noch lösbar?
    .short = Lösbar?
    .aside = Geh zurück zu deiner Partie, um das zu fragen.
verdict-winnable = Ja, diese Partie ist noch zu gewinnen.
verdict-unwinnable = Nein, diese Partie ist nicht zu gewinnen.
verdict-never-winnable = Nein, diese Partie ist nicht zu gewinnen. Das war von Anfang an so.
verdict-undecided = Unklar: Dem Coach ist die Zeit ausgegangen, bevor er es herausfinden konnte.
verdict-lost-by = Nein. { $finding }
verdict-lost-as-dealt = Die Partie war von Anfang an nicht zu gewinnen.
unseen-reason = Der Grund hat mit Karten zu tun, die du noch nicht gesehen hast.
    .reveal = Karten zeigen
rewind = Rück­sprung
    .done = Du bist wieder vor Zug { $number }, hier ist die Partie noch zu gewinnen. „Vorwärts“ bringt dich wieder nach vorn.
    .needless = Nicht nötig: Diese Partie ist noch zu gewinnen.
    .undecided = Der Coach hat keine frühere Stellung gefunden, die zu gewinnen ist.
show-me = Zeig’s mir
    .step = Ein Zug
    .unwinnable = Von hier aus ist die Partie nicht zu gewinnen.
    .undecided = Dem Coach ist die Zeit ausgegangen, bevor er einen Weg zum Sieg gefunden hat.
move-of = Zug { $number } von { $total }


## The coach: knots

knot = Blockierte Karten zeigen
    .step-through = Schrittweise
    .page = { $first } bis { $last } von { $total }:
    .next = Weiter
    .done = Fertig
    .clause = { $clause };
    .last-clause = { $clause }.
    .no-space = Keine Spalte kann je leer werden: { $cards } Karten blockieren sich gegenseitig.
    .king = Keine Spalte kann je leer werden, deshalb sitzt { CARD($card) } fest.
    .ring = { $cards } Karten blockieren sich gegenseitig, keine kann den Anfang machen.
link-on-target = { CARD($card) } muss auf { CARD($other) }, aber diese Karte liegt verdeckt darunter und kann deshalb nie aufgedeckt werden
link-buried = { CARD($card) } muss auf { CARD($other) }, aber diese Karte liegt unter { $rest }
link-face-down = { CARD($card) } liegt verdeckt unter { CARD($other) }
link-rides = { CARD($card) } muss auf { CARD($other) }, aber diese Karte bleibt obendrauf liegen, bis { $rest } umgelegt wird
link-king = { CARD($card) } braucht eine leere Spalte oder eine fertige Reihe, und diese Karten verhindern beides
link-in-reserve = { CARD($card) } muss auf { CARD($other) }, aber diese Karte ist noch in der Reserve
link-no-space = keine Spalte kann je leer werden
link-unreachable = { CARD($card) } kommt nie auf { CARD($other) }, egal wie du die leeren Spalten nutzt
link-none-first =
    { $count ->
        [one] { $cards } sitzt für immer fest, denn diese Karte blockiert selbst jeden Platz, auf den sie passt
       *[other] diese Karten blockieren sich gegenseitig, keine kann den Anfang machen: { $cards }
    }
link-none-last =
    { $count ->
        [one] { $cards } liegt auf einer Karte, für die sonst keine passende mehr übrig ist
       *[other] welche dieser Karten du auch zuletzt umlegst, sie gibt eine Karte frei, für die keine passende mehr übrig ist: { $cards }
    }
link-cards = { $first }, { $second }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] die Partie ist schon gewonnen
        [one] { $moves } Zug führt zum Sieg
       *[other] { $moves } Züge führen zum Sieg
    }
reason-searched = alle Zugfolgen wurden geprüft, und keine führt zum Sieg
reason-budget = das Limit von { $nodes } Knoten ist erreicht
reason-cancelled = die Suche wurde abgebrochen


## The coach: why a move lost

cause-none = Einen einfachen Grund gibt es nicht: Alle Fortsetzungen wurden ausprobiert, und keine führt zum Sieg.
cause-gave-space =
    { $played ->
        [no] Damit ginge die leere Spalte an { CARD($other) }.
       *[yes] Damit ging die leere Spalte an { CARD($other) }.
    }
cause-needed-space = { CARD($card) } hätte diesen Platz zuerst gebraucht.
cause-topped =
    { $played ->
        [no] Damit würde { CARD($card) } unter { CARD($other) } landen, gehört aber darauf.
       *[yes] Damit ist { CARD($card) } unter { CARD($other) } gelandet, gehört aber darauf.
    }
cause-topped-later = Damit würde { CARD($card) } später unter { CARD($other) } landen, gehört aber darauf.
cause-move-first = { CARD($card) } hätte vorher umgelegt werden müssen.
cause-too-soon = Zum Austeilen war es zu früh.
cause-reserve-fills = Die Reserve ließe keine leere Spalte für { CARD($card) } übrig.
cause-reserve-topped =
    { $played ->
        [no] Durch die Reserve würde { CARD($card) } unter { CARD($other) } landen, gehört aber darauf.
       *[yes] Durch die Reserve ist { CARD($card) } unter { CARD($other) } gelandet, gehört aber darauf.
    }
cause-reserve-topped-later = Durch die Reserve würde { CARD($card) } später unter { CARD($other) } landen, gehört aber darauf.
cause-reserve-covered =
    { $played ->
        [no] Aus der Reserve käme { CARD($cover) } auf { CARD($other) }, und dort muss { CARD($card) } hin.
       *[yes] Aus der Reserve kam { CARD($cover) } auf { CARD($other) }, und dort muss { CARD($card) } hin.
    }
cause-changed-landing =
    { $played ->
        [no] Damit würde die Reserve anders landen.
       *[yes] Damit landet die Reserve nun anders.
    }
cause-landing-fills = Sie ließe keine leere Spalte für { CARD($card) } übrig.
cause-landing-tops = Durch sie würde { CARD($card) } unter { CARD($other) } landen, gehört aber darauf.
cause-landing-covers = Sie würde { CARD($other) } zudecken, und dort muss { CARD($card) } hin.
cause-gave-target =
    { $played ->
        [no] Damit ginge der Platz auf { CARD($other) } an { CARD($cover) }.
       *[yes] Damit ging der Platz auf { CARD($other) } an { CARD($cover) }.
    }
cause-moved-too-soon =
    { $played ->
        [no] Dieser Zug käme zu früh.
       *[yes] Dieser Zug kam zu früh.
    }
cause-deal-first = Die Reserve hätte vorher ausgeteilt werden müssen.


## The coach: Review

finding-won =
    { $traps ->
        [0] Du hast gewonnen.
        [one] Du hast gewonnen und dabei { $traps } Falle umgangen.
       *[other] Du hast gewonnen und dabei { $traps } Fallen umgangen.
    }
finding-still-winnable = Diese Partie ist noch zu gewinnen.
finding-never-winnable = Diese Partie war von Anfang an nicht zu gewinnen.
finding-undecided = Der Coach konnte nicht herausfinden, ob diese Partie noch zu gewinnen ist.
finding-lost-sometime = Diese Partie ist nicht mehr zu gewinnen. Seit wann, konnte der Coach nicht herausfinden.
finding-mistake =
    { $way ->
        [reserve] Zug { $number }, das Austeilen der Reserve, hat den Sieg gekostet.
        [column] Zug { $number }, { CARD($card) } in Spalte { $column }, hat den Sieg gekostet.
       *[card] Zug { $number }, { CARD($card) }, hat den Sieg gekostet.
    }
finding-bad-luck = Nach allem, was du sehen konntest, war Zug { $number }, { move-name }, kein Fehler. Wegen der verdeckten Karten hat er trotzdem den Sieg gekostet.
finding-would-keep = So wäre der Sieg möglich geblieben:
review = Analyse
    .move = Zug { $number }, { move-name }.
    .winnable = Die Partie ist noch zu gewinnen.
    .unwinnable = Die Partie ist nicht zu gewinnen.
    .undecided = Der Coach konnte nicht herausfinden, ob die Partie zu gewinnen ist.
    .already-lost = Die Partie war schon verloren, aber das konntest du nicht sehen.
    .hidden = Was lag verdeckt?
    .why-lost = Warum verloren?
    .winning = Gewinnzüge
    .these-keep = So bleibt der Sieg möglich: { $moves }.
    .hindsight = Das konnte nur wissen, wer die verdeckten Karten kannte.
    .trap = Hier hätte ein falscher Zug den Sieg gekostet: { $moves }. Probier es aus, dann siehst du, warum.
    .and-more =
        { $others ->
            [one] { $moves } und ein weiterer Zug
           *[other] { $moves } und { $others } weitere
        }
    .losing-move = Zum Fehlzug
    .why-not = Warum nicht?
    .next-trap = Nächste Falle
    .first-trap = Erste Falle
    .next-mistake = Nächster Fehler
    .first-mistake = Erster Fehler
    .settles-nothing = Das lässt sich zurücklegen und kostet also nichts. Probier den nächsten Zug.
that-loses = Das kostet den Sieg.
review-keeps = Ja, so bleibt der Sieg möglich.
    .offer = Mit deinen Zügen aus der Analyse bleibt der Sieg möglich.
    .keep = Hier weiterspielen
review-wins = Gewonnen! Mit diesen Zügen geht die Partie auf.
    .offer = Du hast in der Analyse einen Weg zum Sieg gefunden. Du kannst ihn als Sieg mit Hilfe behalten.
    .keep = Sieg behalten
timeline = Verlauf
    .end = Nach dem letzten Zug
    .previous = Voriger Zug
    .next = Nächster Zug


## The coach: skill and luck

skill = Können
    .percent = { $percent } %
    .figure = Können { $percent } %
    .meaning = „Können“ ist der Anteil deiner Chancen, den du dir bewahrt hast. „Glück“ zeigt, um wie viele Punkte deine Gewinnchance beim Aufdecken von Karten gestiegen oder gefallen ist. Die Kurve zeigt diese Chance, wenn man gut spielt und nicht unter die Karten schaut.
luck =
    { $size ->
        [one] Glück { $points } Punkt
       *[other] Glück { $points } Punkte
    }
odds = Nach allem, was zu sehen war, lag die Gewinnchance bei { $percent } %.
    .mistake = Damit sank deine Gewinnchance von { $before } % auf { $after } %.
    .better = Besser wäre { move-name } gewesen.
    .hinted = Diesen Zug hat dir der Coach gezeigt, und er kannte die verdeckten Karten.
    .slip = Ein kleiner Patzer, von { $before } % auf { $after } %, der beim Können nicht zählt.
    .swing = Was dabei zum Vorschein kam, brachte deine Gewinnchance von { $before } % auf { $after } %.
trial-best = Ja. Nach allem, was zu sehen ist, gibt es keinen besseren Zug.
trial-sound = Nach allem, was zu sehen ist, ist das kein Fehler.
trial-mistake = Damit sinkt deine Gewinnchance von { $before } % auf { $after } %.
compare = Vergleichen
    .move = { $percent } % für { move-name }
    .all = Spiele einen Zug, um ihn auszuprobieren. Die Gewinnchancen: { $moves }.
    .idle = Diese Züge lassen sich zurücklegen und kosten nichts: { $moves }.
story-won =
    { $worst ->
        [0] Du hast gewonnen, und das ohne klaren Fehler.
       *[other] Du hast gewonnen, bist aber bei Zug { $worst } ein unnötiges Risiko eingegangen.
    }
story-so-far =
    { $worst ->
        [0] Bisher hast du keinen klaren Fehler gemacht.
       *[other] Deine bisher schwächste Entscheidung war Zug { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] Es lag an den Karten: Diese Partie hätte niemand gewinnen können.
       *[other] Diese Partie hätte niemand gewinnen können, aber nach allem, was du sehen konntest, war Zug { $worst } ein Fehler.
    }
story-bad-luck =
    { $worst ->
        [0] Verdeckte Karten haben dich bei Zug { $lost } den Sieg gekostet. Du hast keinen klaren Fehler gemacht.
       *[other]
            { $focus ->
                [0] Verdeckte Karten haben dich bei Zug { $lost } den Sieg gekostet, und Zug { $worst } war außerdem ein Fehler.
               *[other]
                    { $same ->
                        [1] Zug { $focus } war dein größter Fehler, und bei Zug { $lost } taten verdeckte Karten den Rest.
                       *[other] Zug { $focus } war ein Fehler, Zug { $worst } ein noch größerer. Dazwischen haben dich verdeckte Karten den Sieg gekostet.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] Ein Fehler bei Zug { $lost } hat den Sieg gekostet.
       *[other] Ein Fehler bei Zug { $lost } hat den Sieg gekostet, aber Zug { $focus } hatte dir noch mehr geschadet.
    }


## The coach: why a move was a mistake

why-move =
    { $way ->
        [reserve] Wenn du die Reserve austeilst
       *[other] Wenn du { move-name } umlegst
    }
why-none = { why-move }, ist das nicht so.
why-no-reason = Einen einfachen Grund gibt es nicht: Der Unterschied zeigt sich erst viele Züge später.
why-turns-up = { why-move }, deckst du eine Karte auf.
why-leads-to-turn-up = { why-move }, wird { CARD($first) } für { CARD($second) } frei, und so kannst du später eine Karte aufdecken.
why-empties = { why-move }, wird eine Spalte leer.
why-leads-to-empty = { why-move }, wird { CARD($first) } für { CARD($second) } frei, und so kannst du später eine Spalte leeren.
why-readies = { why-move }, kann die Reserve auf einem Ass oder in einer leeren Spalte landen.
why-unburies = { why-move }, holst du { CARD($first) } unter der dafür nötigen Karte { CARD($second) } hervor.
why-frees = { why-move }, wird { CARD($first) } für { CARD($second) } frei.
why-shows-reserve = Wenn du die Reserve austeilst, siehst du drei weitere Karten, bevor du dich entscheidest.
why-wastes-space = { why-move }, verbrauchst du eine leere Spalte, und das führt weder zu einer neuen leeren Spalte noch zum Aufdecken einer Karte.
why-takes-kings-space = { why-move }, belegst du deine einzige leere Spalte, obwohl noch ein König verdeckt ist.
why-takes-last-space = { why-move }, belegst du deine einzige leere Spalte.
why-takes-space = { why-move }, verbrauchst du eine leere Spalte.
why-covers = Wenn du die Reserve austeilst, deckst du { CARD($first) } zu, und dort muss { CARD($second) } hin.
why-deals = Wenn du die Reserve austeilst, kannst du sie nicht mehr für später aufheben.
why-unreadies = { why-move }, nimmst du der Reserve ein Ass oder eine leere Spalte als Landeplatz.
why-buries = { why-move }, landet { CARD($first) } unter { CARD($second) }, gehört aber darauf.
why-takes-target = { why-move }, deckst du { CARD($first) } zu, und dort muss vielleicht eine verdeckte Karte hin.
why-piles = { why-move }, stapelst du noch mehr Karten auf verdeckte.
why-turns-up-in =
    { $moves ->
        [1] { why-move }, deckst du sofort eine Karte auf.
       *[other] { why-move }, brauchst du insgesamt { move-count }, um eine Karte aufzudecken.
    }
why-chain =
    { $moves ->
        [1] { why-move }, ist kein Zug in Sicht, der sich daraus ergibt.
       *[other] { why-move }, entsteht eine Kette: { move-count }, von denen jeder den nächsten möglich macht.
    }


## The method

habit = Faustregel: { $habit }.
habit-lead-somewhere = Mach Züge, die weiterführen
    .rule =
        { $hidden ->
            [no] Wähle einen Zug, der eine Spalte leert oder eine Karte freilegt, auf die du eine andere legen kannst.
           *[yes] Wähle einen Zug, dessen Kette eine Karte aufdeckt, und wenn es keinen gibt, einen, der eine Spalte leert oder eine Karte freilegt, auf die du eine andere legen kannst.
        }
habit-open-up = Öffne das Spielfeld
    .rule = Wähle einen Zug, dessen Kette eine Karte aufdeckt oder eine Spalte leert.
habit-turn-up = Decke Karten schnell auf
    .rule = Wähle den Zug, dessen Kette mit den wenigsten Zügen eine Karte aufdeckt.
habit-keep-unburied = Begrabe keine Karten
    .rule = Staple über einer Karte nicht ausgerechnet die Karte, auf die sie selbst gelegt werden muss, und räume einen solchen Stapel weg, wenn du kannst.
habit-keep-spaces = Spare leere Spalten auf
    .rule =
        { $hidden ->
            [no] Belege eine leere Spalte nur, wenn die Kette dieses Zuges eine Spalte leert.
           *[yes] Belege eine leere Spalte nur, wenn die Kette dieses Zuges eine Karte aufdeckt oder eine Spalte leert.
        }
habit-save-targets = Lass Platz für verdeckte Karten
    .rule = Decke keine Karte zu, auf die eine Karte passen könnte, die du noch nicht gesehen hast.
habit-long-chain = Setze auf lange Ketten
    .rule = Wähle den Zug mit der längsten Kette, wobei du nicht mehr als fünf Züge abzählen musst.
habit-hold-reserve = Bereite dich auf die Reserve vor
    .rule = Warte mit dem Austeilen der Reserve, und sorge möglichst dafür, dass die Spalten 1 bis 3 leer sind oder mit einem Ass enden.


## Puzzles

puzzles = Rätsel
    .not-loaded = Ein Teil des Spiels wurde leider nicht geladen. Bitte lade die Seite neu.
puzzle = Rätsel { $number } · { grade-name }
    .own = Dein eigener Fehler
    .lose = Welcher Zug verliert? Spiele ihn. Mit jedem anderen bleibt der Sieg möglich.
    .win = Gewinne von hier aus.
    .best = Finde den besten Zug.
    .mistake = Hier hast du einen Fehler gemacht. Finde einen besseren Zug.
    .not-best = Nein, es gibt einen besseren Zug als { move-name }.
    .shown-best = Der beste Zug ist { move-name }.
    .settles-nothing = Diese Karte ließe sich gleich wieder zurücklegen, wähle also einen anderen Zug.
    .played = In deiner Partie hast du { move-name } gewählt.
    .next = Nächstes Rätsel
    .show-answer = Lösung zeigen
    .play-marked = Spiele den markierten Zug.
    .solved = Gelöst.
    .followed = Genau so geht’s.
    .trap = Die Falle war { move-name }.
    .see-trap = Falle ansehen
    .hint = Schau dir { move-name } an. Was würde dieser Zug blockieren?
    .found-loser = Gelöst: { move-name } kostet den Sieg.
    .shown-loser = Der Zug, der verliert, ist { move-name }.
    .keeps = Nein, { move-name } kostet den Sieg nicht. Der Zug wird zurückgenommen.
    .go-on = Gut. Spiel weiter bis zum Sieg.
    .share = Rätsel teilen
    .shared = { $site }, Rätsel { $number }:


## The lesson

welcome =
    { $suits ->
        [alternating] Ziel: Bilde Reihen vom König bis zum Ass, Rot und Schwarz im Wechsel.
       *[other] Ziel: Ordne jede Farbe vom König bis zum Ass.
    }
    .face-down = Verdeckte Karten
    .lesson = Einführung (1 Minute)
lesson = Einführung
    .step = { $number }/{ $total } · { $words }
    .target =
        { $suits ->
            [alternating] Eine Karte passt nur auf eine um eins höhere, Rot auf Schwarz oder Schwarz auf Rot, wenn diese frei liegt.
           *[other] Eine Karte passt nur auf die nächsthöhere ihrer Farbe (Pik auf Pik), wenn diese frei liegt.
        } Tippe auf { CARD($card) } in Spalte 2, um die Karte auf { CARD($target) } zu legen, oder zieh sie dorthin.
    .block = Auch eine Karte mitten aus der Spalte lässt sich umlegen. Sie nimmt alles mit, was auf ihr liegt. Tippe auf { CARD($card) } in Spalte 7, um sie auf { CARD($target) } zu legen.
    .space =
        { $space ->
            [any-card] In eine leere Spalte darf jede Karte.
           *[king] In eine leere Spalte darf nur ein König.
        } Tippe auf { CARD($card) }, um ihn in Spalte 2 zu legen.
    .fold = Ein dunklerer Streifen wie Q–{ CARD("9H") } steht für Karten, die schon sortiert sind.
    .reserve = Der verdeckte Stapel oben in der Ecke ist die Reserve. Tippe darauf. Einmal pro Partie legst du so je eine Karte auf die ersten drei Spalten.
    .spare = Die zwei Karten oben in der Ecke sind die Reserve. Spiele jede, wann sie passt. Tippe auf { CARD($card) }, um die Karte auf { CARD($target) } zu legen.
    .run =
        Tippe auf { CARD($card) } in Spalte 4, um die Karte auf { CARD($target) } zu legen. { $suits ->
            [alternating] Eine Reihe vom König bis zum Ass wird abgelegt, und mit vier Reihen gewinnst du.
           *[other] Eine Reihe vom König bis zum Ass in einer Farbe wird abgelegt, und mit vier Reihen gewinnst du.
        }
    .trap = Manche Züge kosten den Sieg. Probier einen aus: Tippe auf { CARD($card) } in Spalte 4, um die Karte auf { CARD($target) } zu legen.
    .done = Jetzt kennst du die Regeln. Manche Züge kosten den Sieg, also denk voraus. „Rückgängig“ nimmt jeden Zug zurück.
    .over = Das war die Einführung. Wähle „Los geht’s“.
    .undo = In einer Partie nimmst du so einen Zug mit „Rückgängig“ zurück.
    .other-move = Auch dieser Zug ist erlaubt. Spiele jetzt aber erst den markierten.
    .skip = Überspringen
    .start-playing = Los geht’s


## The guide

guide = Anleitung
    .rules = Regeln
    .method = Methode
    .relatives = Verwandte
guide-goal = Das Ziel
    .text =
        { $suits ->
            [alternating] Bilde absteigende Reihen vom König bis zum Ass, immer Rot und Schwarz im Wechsel. Eine fertige Reihe wird von selbst abgelegt, und mit vier Reihen gewinnst du.
           *[other] Bilde absteigende Reihen vom König bis zum Ass, jede in einer Farbe. Eine fertige Reihe wird von selbst abgelegt, und mit vier Reihen gewinnst du.
        }
guide-moving = So legst du Karten um
    .text =
        { $suits ->
            [alternating] Du kannst jede offene Karte antippen oder ziehen, egal wie tief sie liegt. Sie nimmt alle Karten mit, die auf ihr liegen. Sie passt auf eine nächsthöhere Karte am Ende einer anderen Spalte, Rot auf Schwarz oder Schwarz auf Rot. Gibt es mehrere, wird beim Antippen die sinnvolle gewählt oder du wirst gefragt. Beim Ziehen entscheidest du immer selbst.
            [four] Du kannst jede offene Karte antippen oder ziehen, egal wie tief sie liegt. Sie nimmt alle Karten mit, die auf ihr liegen. Sie passt auf die nächsthöhere Karte ihrer Farbe, wenn diese am Ende einer anderen Spalte liegt. Halte eine Karte gedrückt, um zu sehen, wo die nächsthöhere ist.
           *[other] Du kannst jede offene Karte antippen oder ziehen, egal wie tief sie liegt. Sie nimmt alle Karten mit, die auf ihr liegen. Sie passt auf eine nächsthöhere Karte ihrer Farbe am Ende einer anderen Spalte. Gibt es mehrere, wird beim Antippen die sinnvolle gewählt oder du wirst gefragt. Beim Ziehen entscheidest du immer selbst.
        }
guide-losing = Wann eine Partie verloren ist
    .text =
        { $reserve ->
            [face-up] Du steckst fest, wenn sich keine Karte mehr umlegen lässt.
           *[dealt] Du steckst fest, wenn die Reserve leer ist und sich keine Karte mehr umlegen lässt.
        } Auf ein Ass passt nichts, und keine Karte darf auf eine Karte ihrer eigenen Spalte. „Rückgängig“ kannst du beliebig oft nutzen.
guide-spaces = Leere Spalten
    .text =
        { $space ->
            [any-card] In eine leere Spalte darf jede offene Karte mit allem, was auf ihr liegt, auch wenn sie schon richtig einsortiert ist. Beim Antippen wandert eine Karte wenn möglich auf die nächsthöhere, sonst in eine leere Spalte. Zieh sie, um selbst zu entscheiden.
           *[king] In eine leere Spalte darf nur ein König, mit allem, was auf ihm liegt.
        }
guide-reserve = Die Reserve
    .text =
        { $reserve ->
            [face-up] Sie liegt offen und wird nie ausgeteilt. Ihre Karten spielst du einzeln, wie alle anderen auch. Anlegen kannst du dort nichts.
           *[dealt] Du kannst sie einmal austeilen, wann du willst: Dann kommt je eine Karte auf die ersten drei Spalten. Mit echten Karten darf man das nicht zurücknehmen, hier geht es aber mit „Rückgängig“.
        }
guide-winnable = Kennt man alle Karten, sind in der Variante „{ $rules }“ { $percent } % der Spiele lösbar.
guide-method =
    { $reserve ->
        [face-up] Sieh dir alle möglichen Züge an.
       *[dealt] Sieh dir alle möglichen Züge an, auch das Austeilen der Reserve.
    } Geh diese Faustregeln von oben nach unten durch, und behalte bei jeder nur die Züge, die am besten zu ihr passen. Spiele dann einen beliebigen der übrigen Züge.
    .try = Ausprobieren
    .wins = Von allen Spielen der Variante „{ $rules }“ gewinnt man mit zufälligen Zügen { $random } % und mit dieser Methode { $method } %. Unser bester Computerspieler gewinnt { $best } %, ohne unter die Karten zu schauen.
guide-chain = Ketten
    .text = Ein Zug kann eine Karte freilegen, auf die eine zweite Karte passt. Dieser zweite Zug kann einen dritten möglich machen, und so weiter. Die Kette eines Zuges besteht aus dem Zug selbst und allen, die er in Gang setzt. Hier lassen sich die drei umrandeten Karten nacheinander umlegen.
guide-cousins = Zwischen Spider und Yukon
    .text = Bei Scorpion gewinnst du mit Reihen wie bei Spider und legst jede Karte samt allem darauf um wie bei Yukon.
    .rates = Wie schwer Spider ist, hängt von der Zahl der Farben ab. Oft genannte Gewinnquoten, die wir nicht nachgemessen haben, sind etwa 33 % für Spider mit einer Farbe, 5 % für Spider mit vier Farben und 25 % für Yukon.
cousins-game = Spiel
    .scorpion = Scorpion
    .spider = Spider
    .yukon = Yukon
cousins-decks = Kartensätze
    .scorpion = einer
    .spider = zwei
    .yukon = einer
cousins-columns = Spalten
    .scorpion = sieben
    .spider = zehn
    .yukon = sieben
cousins-builds = Anlegen
    .scorpion = in gleicher Farbe
    .spider = in beliebiger Farbe
    .yukon = Rot und Schwarz im Wechsel
cousins-moves = Umlegen
    .scorpion = jede offene Karte, mit allem darauf
    .spider = nur sortierte Karten einer Farbe
    .yukon = jede offene Karte, mit allem darauf
cousins-won = Sieg
    .scorpion = mit vier Reihen in je einer Farbe
    .spider = mit acht Reihen in je einer Farbe
    .yukon = mit vier Stapeln, vom Ass aufwärts
