### German. Machine-made, and not yet checked by native speakers.
### en.ftl has the comments for translators.
###
### The player is "du". Terms: Skorpion-Solitär; Kreuz, Karo, Herz, Pik (suit: Farbe, with "Pik auf Pik"
### wherever it could be read as colour); Ass, Bube, Dame, König; column: Spalte; reserve: Reserve;
### run: Folge; a deal: Spiel; daily deal: Tagesspiel; a game as played: Partie; rule set: Variante;
### to deal: austeilen; to move: legen, umlegen; face up, down: offen, verdeckt; to turn up: aufdecken;
### to uncover: freilegen; can be won: zu gewinnen; Undo: Rückgängig; Redo: Wiederholen; Rewind: Zurückspulen;
### hint: Tipp; Show me: Zeig’s mir; Review: Analyse; trap: Falle; skill: Können; streak: Serie;
### habit: Faustregel; chain: Kette; the method: die Methode; rating: Spielstärke; friend: Mitspieler.
### Cards take no article. move-name is not declined, so it stands after a colon or in quotation marks.


language-name = Deutsch
language-direction = ltr


## Cards, lists and games

card = { CARD($card) }
card-sign = { $face }
card-name =
    { $rank ->
        [A] { suit-name }-{ rank-name }
        [J] { suit-name }-{ rank-name }
        [Q] { suit-name }-{ rank-name }
        [K] { suit-name }-{ rank-name }
       *[other] { suit-name } { rank-name }
    }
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
card-words =
    .ranks = As/Eins/Daus, Zwei/Zwo/Zweier, Drei/Dreier, Vier/Vierer, Fünf/Fuenf/Fünfer, Sechs/Sechser, Sieben/Siebener/Siebner, Acht/Achter, Neun/Neuner, Zehn/Zehner, B/Bub/Buben/Bauer/Junge/Unter, D/Königin/Koenigin/Ober, Koenig
    .suits = Treff/Eichel/Eicheln, Caro/Eckstein/Schelle/Schellen, Herzen/Coeur, Pique/Schippe/Schippen/Schüppe/Schaufel/Laub/Blatt
    .between = der/die/das/den/von
both = { $first } und { $second }
either = { $first } oder { $second }
list-comma = { $first }, { $second }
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
        [reserve] Reserve austeilen
        [column] { CARD($card) } in Spalte { $column }
       *[card] { CARD($card) } auf { CARD($target) }
    }
    .button =
        { $way ->
            [reserve] Reserve
            [column] { move-name }
           *[card] { CARD($card) }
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
    .summary = Zwölf Karten sind anfangs verdeckt. Das ist schwerer, und du brauchst etwas Glück.
    .layout = { layout-seven-columns } In den Spalten 1 bis 4 sind die ersten drei Karten verdeckt. Jede wird aufgedeckt, sobald nichts mehr auf ihr liegt.
rules-scorpion-ii = Skorpion II
    .summary = Wie „Klassisch“, aber mit nur neun verdeckten Karten.
    .layout = { layout-seven-columns } In den Spalten 1 bis 3 sind die ersten drei Karten verdeckt. Jede wird aufgedeckt, sobald nichts mehr auf ihr liegt.
rules-wasp = Wespe
    .summary = Wie „Klassisch“, aber jede Karte darf in eine leere Spalte.
    .layout = { rules-classic.layout }
rules-three-blind-mice = Blinde Mäuse
    .summary = Zehn kurze Spalten, neun verdeckte Karten und eine Reserve aus zwei Karten, die du spielst, wann du willst.
    .layout = Ein Kartensatz wird auf zehn Spalten mit je fünf Karten verteilt, die übrigen zwei Karten bilden die Reserve. In den Spalten 8 bis 10 sind die ersten drei Karten verdeckt. Jede wird aufgedeckt, sobald nichts mehr auf ihr liegt.
layout-seven-columns = Ein Kartensatz wird auf sieben Spalten mit je sieben Karten verteilt, die übrigen drei Karten bilden die Reserve.
rules-one-suit = Eine Farbe
    .summary = Wie „Klassisch“, aber nur mit Pik.
    .layout = Alle Karten sind Pik, und jede gibt es viermal. { layout-of-several-targets }
rules-two-suits = Zwei Farben
    .summary = Wie „Klassisch“, aber nur mit Pik und Herz.
    .layout = Alle Karten sind Pik oder Herz, und jede gibt es zweimal. { layout-of-several-targets }
rules-scorpion-tail = Giftstachel
    .summary = Wie „Klassisch“, aber Rot kommt auf Schwarz und Schwarz auf Rot.
    .layout = { rules-classic.layout }
layout-of-several-targets = Die 52 Karten werden auf sieben Spalten mit je sieben Karten verteilt, die übrigen drei Karten bilden die Reserve. In den Spalten 1 bis 4 sind die ersten drei Karten verdeckt. Jede wird aufgedeckt, sobald nichts mehr auf ihr liegt.


## The page

site-name = Skorpion
site-title = Skorpion-Solitär
site-description = { $title }: kostenlos, in aller Ruhe und auch offline spielbar.
needs-script = { $name } braucht JavaScript.
not-started = Die Seite konnte nicht starten. Sie braucht beim ersten Besuch eine Internetverbindung und außerdem einen Browser von 2022 oder später.
from-disk = Diese Seite funktioniert nur auf einer Website. Um auf diesem Computer zu spielen, brauchst du das Programm als einzelne Datei. Wer dir diesen Ordner gegeben hat, kann sie mit diesem Befehl erstellen:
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

toolbar = Partie
undo = Rück­gängig
    .nothing = Es gibt nichts rückgängig zu machen.
redo = Wieder­holen
    .nothing = Es gibt nichts zu wiederholen.
restart = Neu­start
    .nothing = Du bist schon am Anfang.
hint = Tipp
new-deal = Neues Spiel
    .in-lesson = Das würde die Einführung beenden. Wähle „Überspringen“, um sie zu verlassen.
menu = Menü
score-runs = Folgen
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
can-take = Du kannst { CARD($follower) } auf { CARD($card) } legen.
which-column = In welche Spalte soll { CARD($card) }?
    .before-reserve = { which-column } Die Reserve wird später auf die Spalten 1 bis { $last } ausgeteilt.
fan-advice = Halte eine lange Spalte gedrückt, um sie aufzufächern.
one-tap = Einmal tippen genügt: { CARD($card) } ist schon umgelegt.
    .offer = Möchtest du lieber erst die Karte und dann ihr Ziel antippen?
    .accept = Zweimal tippen
    .where = Willst du lieber erst die Karte und dann ihr Ziel antippen, wähle das unter „{ settings }“.


## Why a move is refused

refusal-unseen = Diese Karte ist verdeckt.
refusal-placed = { CARD($card) } liegt schon auf { CARD($target) }.
refusal-same-column = { CARD($card) } passt nur auf { CARD($target) }, aber beide liegen in derselben Spalte.
refusal-covered = { CARD($card) } passt nur auf { CARD($target) }, aber darauf liegen noch andere Karten.
refusal-target-unseen = { CARD($card) } passt nur auf { CARD($target) }, aber diese Karte ist noch verdeckt.
refusal-target-spare = { CARD($card) } passt nur auf { CARD($target) }, aber diese Karte ist noch in der Reserve.
refusal-no-space = Ein König darf nur in eine leere Spalte, und es gibt gerade keine.
refusal-king-on-card = Ein König darf nur in eine leere Spalte.
refusal-not-king = In eine leere Spalte darf nur ein König.
refusal-on-ace = Auf ein Ass passt keine Karte.
refusal-wrong-suit = Falsche Farbe: { CARD($card) } passt nur auf { CARD($target) }.
refusal-wrong-rank = Falscher Wert: { CARD($card) } passt nur auf { CARD($target) }.
refusal-none-empty = Keine Spalte ist leer.
refusal-no-such-column = Diese Spalte gibt es nicht.
refusal-slot = Hier musst du nichts ablegen. Eine Folge vom König bis zum Ass wandert von selbst hierher.
refusal-reserve-spare = Spiele die Karten dieser Reserve einzeln.
refusal-reserve-spent = Die Reserve ist leer.
refusal-no-target = { CARD($card) } lässt sich umlegen, sobald eine andere Spalte mit { $targets } endet.
refusal-no-other-target = { CARD($card) } liegt schon richtig, und keine andere Spalte endet mit { $targets }.
refusal-no-fit = { CARD($card) } passt nur auf { $targets }.
refusal-own-column = { CARD($card) } liegt schon in dieser Spalte.
refusal-names-source = In dieser Variante gibt man bei einem Zug nicht an, aus welcher Spalte die Karte kommt.


## Settings

settings = Ein­stellungen
    .play = Spielen
    .display = Anzeige
    .controls = Bedienung
setting-language = Sprache
    .offline = { $language } konnte nicht geladen werden. Versuch es noch einmal, wenn du online bist.
setting-deals = Neue Spiele
    .note = Jedes Spiel ist zu gewinnen, außer du wählst „{ setting-deals.any }“
    .level = Nach Spielstärke
    .winnable = Jede Schwierigkeit
    .easy = Leicht
    .medium = Mittel
    .hard = Schwer
    .expert = Sehr schwer
    .any = Rein zufällig
setting-verdicts = Nach jedem Zug sagen, ob ich noch gewinnen kann
setting-hints = Tipps
    .note = Mit Spicken sieht der Coach die verdeckten Karten und findet einen Weg zum Sieg, wenn es einen gibt
    .winning = Mit Spicken
    .fair = Ohne Spicken
setting-movable = Spielbare Karten markieren
setting-sound = Ton
setting-speed = Tempo
    .note = Wie schnell sich die Karten bewegen, auch bei „{ show-me }“
    .slow = Langsam
    .normal = Normal
    .fast = Schnell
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
setting-move-buttons = Züge als Knöpfe
    .note = Ein Knopf für jeden Zug, unter den Karten


## Keys

keys = Tasten
key-arrows = Pfeiltasten
    .use = Von Karte zu Karte gehen. Pos1 und Ende springen an Anfang und Ende der Spalte.
key-enter = Enter
    .use = Die Karte umlegen. Wirst du nach einer Spalte gefragt, gib ihre Nummer ein.
key-shift-enter = Umschalt+Enter
    .use = Die Spalte selbst wählen: Gib ihre Nummer ein, 0 steht für 10.
key-card = 8h
    .use = Gib eine Karte ein, um zu ihr zu springen: 8h ist Herz 8, kc der Kreuz-König. Dabei steht c für Kreuz, d für Karo, h für Herz und s für Pik. Der Bube ist j, die Dame q.
key-undo = Strg+Z
    .use = Rückgängig. Wiederholen geht mit Strg+Umschalt+Z oder Strg+Y.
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
space-by-keys = Geh zu einer Karte und lege sie mit Umschalt+Enter in eine leere Spalte.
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
    .field = Karte, etwa Pik-Dame oder Herz 8
    .columns = Spalten
where-collected = { CARD($card) } liegt in einer fertigen Folge.
where-absent = { CARD($card) } gibt es in dieser Variante nicht.
where-unseen = { CARD($card) } ist noch verdeckt.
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
said-returned = Du bist wieder da, wo du vor dem Zurückspulen warst.
said-jumped = Zu einem anderen Zug dieser Partie gesprungen.
said-finished = Zu Ende gespielt.
said-restarted = Zurück am Anfang.
said-undone = Rückgängig gemacht. { NAME($card) } liegt wieder in Spalte { $column }.
    .spare = Rückgängig gemacht. { NAME($card) } liegt wieder in der Reserve.
    .reserve = Rückgängig gemacht. Die Reserve ist wieder da.
    .restart = Neustart rückgängig gemacht.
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
said-collected = { suit-name } abgelegt, Folge { $run } von 4.
    .any = Folge { $run } von 4 abgelegt.
said-won = Du hast gewonnen!


## Deals

choose-deal = Spiel nach Nummer
    .field = Spielnummer
    .problem = Dieses Spiel gibt es nicht: { deal-number-rule }.
deal-number-rule = Eine Spielnummer ist eine ganze Zahl ab 1 mit höchstens 20 Stellen
deal-is-winnable = Dieses Spiel ist zu gewinnen. Schwierigkeit: { grade-name }.
    .daily = Das Tagesspiel vom { $day } ist zu gewinnen. Schwierigkeit: { grade-name }.
level-moved =
    { $direction ->
        [up] Deine Spiele werden schwerer. Schwierigkeit: { grade-name }.
       *[down] Deine Spiele werden leichter. Schwierigkeit: { grade-name }.
    }
no-list-of-deals = Die Liste der Spiele, die zu gewinnen sind, wurde nicht geladen. Deshalb ist dieses Spiel zufällig gewählt.
    .daily = Die Liste der Spiele, die zu gewinnen sind, wurde nicht geladen. Deshalb gibt es kein Tagesspiel.
picker = Variante wählen
    .levels = Skorpion mit einer, zwei oder vier Farben
    .relatives = Verwandte Patiencen
    .button = Variante: { $rules }
    .chosen = { $rules }: { $summary }
daily = Tages­spiel
    .entry = Tagesspiel
    .play = Heutiges Tagesspiel starten
    .won = Das heutige Tagesspiel ist gewonnen
    .waiting = Das heutige Tagesspiel wartet
calendar =
    .earlier = Voriger Monat
    .later = Nächster Monat
    .won = { $day }, gewonnen
    .won-late = { $day }, nachträglich gewonnen
    .streak = { $rules } · Tagesserie { $now }, Rekord { $best }
    .trophy = Pokal: Du hast alle Tagesspiele im { $month } gewonnen.
    .key = ★ am selben Tag gewonnen · ☆ nachträglich gewonnen (zählt nicht zur Tagesserie)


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
    .back = Zurück zu „{ games }“
    .more = Ältere Partien zeigen
    .fork = Du hast dieses Spiel auch anders gespielt. Diese Partie unterscheidet sich ab Zug { $number }: „{ move-name }“ ({ $time }).
    .fork-ahead = In einer Kopie dieser Partie hast du von hier aus weitergespielt ({ $time }).
game-state =
    { $state ->
        [won] Gewonnen
        [stuck] Festgefahren
        [unwinnable] War nicht zu gewinnen
        [in-play] Läuft
       *[unfinished] Nicht beendet
    }
    .looked-at = Geöffnet, aber nicht gespielt
offer-to-resume = Nicht beendet: { game-name.inline }, { $rules }, { move-count }
own-game = Partie öffnen
    .field = Füge einen Link, eine Spielnummer oder eine Partie als Text ein
    .play = Spielen
    .file = Datei öffnen
    .problem = Das ließ sich nicht öffnen: { $cause }
    .without-server = { $cause } Füge einen Link, eine Spielnummer oder eine Partie genau so ein, wie diese Seite sie speichert.
save-as-file = Partie als Datei speichern
download-blocked = Falls keine Datei gespeichert wurde, sind Downloads hier gesperrt. Kopiere diesen Text in { $file }.
copy-deal =
    .link = Link zu diesem Spiel kopieren
    .text = Dieses Spiel als Text kopieren
copy-game =
    .link = Link zur bisherigen Partie kopieren
    .text = Bisherige Partie als Text kopieren
paste-this = Um das in { $site } zu spielen, kopiere diesen ganzen Text. Wähle „{ menu }“, „{ games }“, „{ own-game }“ und füge ihn dort ein.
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
problem-version = Die Partie ist als Version „{ $text }“ gespeichert, nicht als Version 1.
problem-deal-and-position = Eine Partie beginnt mit einer Spielnummer oder mit Kartenspalten, nicht mit beidem.
problem-columns = Eine Partie braucht eine Zeile „deal:“ oder die Spalten „1:“ bis „{ $columns }:“.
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
problem-file-foreign = Die Datei enthält keine Skorpion-Statistik.
problem-file-no-version = Die Datei hat keine gültige Version.
problem-file-newer = Die Datei hat Version { $version } und stammt aus einer neueren Ausgabe von Skorpion.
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
problem-card-foreign = { CARD($card) } gibt es in dieser Variante nicht.


## A win

win = Gewonnen!
    .another = Noch ein Spiel
    .late = Nachträglich gewonnen, zählt also nicht zur Tagesserie.
    .records = Neuer persönlicher Rekord: { $records }
    .theirs = Diese Partie wurde gewonnen
record-name =
    { $record ->
        [time] Zeit
       *[streak] Serie
    }
streak = Serie
    .shared = Serie: { $length }.
daily-streak = Tagesserie
    .shared = Tagesserie: { $length }.
share-win = Sieg teilen
    .graded = { $rules }, { grade-name }
    .helped = { $site }, { game-name.inline } ({ $kind-of-deal }): gewonnen! { move-count }, { $time }, mit Hilfe.
    .shown = { $site }, { game-name.inline } ({ $kind-of-deal }): gewonnen! { move-count }, { $time }, mithilfe von „Zeig’s mir“.
    .late = Nachträglich gewonnen.
    .unhelped = { $site }, { game-name.inline } ({ $kind-of-deal }): gewonnen! { move-count }, { $time }, ohne Hilfe.
    .skill = Können: { $percent } %. Schaffst du mehr?
rival = Dein Mitspieler hat dieses Spiel in { $time } gewonnen und dafür { move-count } gebraucht.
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
    .friend = Mitspieler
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
    .records = Deine Rekorde
    .unassisted = Ohne Hilfe
    .assisted = Mit Hilfe
    .wins = Siege
    .best-time = Bestzeit
    .recent = Letzte Partien
    .help = Hilfe: { $kinds }
    .replay = Neu spielen
    .action = { $action }: { game-name }
    .note = Eine Partie zählt als verloren, sobald du zu einer anderen wechselst, es sei denn, das Spiel war nachweislich von Anfang an nicht zu gewinnen.
    .not-saving = Dieser Browser speichert keine Ergebnisse. Exportiere sie, um sie zu behalten.
rating = Spielstärke { $rating }
    .meaning = Gute Züge heben deine Spielstärke, Fehler senken sie. Glück zählt nicht. Jede Partie wird gewertet, wenn sie vorbei ist. Sobald du in einer Partie „Rückgängig“ oder eine andere Hilfe nutzt, zählen die weiteren Züge nicht mehr.
    .chart = Deine Spielstärke nach den letzten Partien, die älteste zuerst: { $ratings }.
    .random = Zufällige Züge { $rating }
    .method = Die Methode { $rating }
    .best = Bester Computerspieler { $rating }
    .habit = Diese Faustregel hätte dir zuletzt am meisten geholfen: „{ $habit }“.
    .practise = Rätsel dazu lösen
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
    .done = Die Zählung für „{ $rules }“ beginnt von vorn. Die Sterne deiner Tagesspiele bleiben.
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
            [one] { $count } Rätsel oder eigener Fehler
           *[other] { $count } Rätsel oder eigene Fehler
        }
    .cleared = Partien, die nicht mitzählen, weil du die Statistik zurückgesetzt hast: { $count }.
learning = Training
    .solved = Gelöste Rätsel
    .first-go = Auf Anhieb
    .mistakes = Deine Fehler
    .note = Wenn du feststeckst oder erfährst, dass eine Partie verloren ist, bekommst du deinen größten Fehler aus dieser Partie später als Rätsel.


## The coach: hints

hint-sentence = { $hint }.
hint-peeked = { $hint }. Für diesen Tipp hat der Coach bei einer verdeckten Karte gespickt
hint-move = { move-name.order }
hint-shifts = { hint-move }. So änderst du, auf welche Karten die Reserve später kommt
hint-finishes = { hint-move }, um { $suits } zu vervollständigen
hint-uses-spare = { hint-move }, um eine Karte aus der Reserve zu nutzen
hint-empties = { hint-move }, um Spalte { $source } zu leeren
hint-turns-up = { hint-move }, um eine Karte aufzudecken
hint-frees = { hint-move }. Dann kannst du { CARD($second) } auf { CARD($first) } legen
hint-uncovers = { hint-move }, um { CARD($first) } freizulegen
hint-leads-to-turn-up = { hint-frees }. So deckst du schließlich eine Karte auf
hint-leads-to-empty = { hint-frees }. So wird schließlich eine Spalte leer
hint-readies = { hint-move }. So kommt die Reserve beim Austeilen auf ein Ass oder in eine leere Spalte, wo sie nichts blockiert
hint-unburies = { hint-move }. So holst du { CARD($first) } unter { CARD($second) } hervor, damit { CARD($first) } später auf diese Karte kann
hint-habit = { $hint }. Faustregel: { $habit }
hint-simple = { move-name.order }.
    .because = { hint-simple } Dieser Tipp ist nur geraten: { $excuse }
hint-finishes-run = { hint-move }, um eine Folge zu vervollständigen
hint-slides = { hint-move }, um Platz für einen späteren Zug zu schaffen


## The coach: verdicts

thinking = Ich überlege …
no-answer = Keine Antwort: { $excuse }
excuse-turned-off = Der Coach ist hier ausgeschaltet.
excuse-refused = Dieser Browser oder diese Website lässt den Coach nicht zu.
excuse-not-loaded = Der Coach wurde nicht geladen.
excuse-not-started = Der Coach ist nicht gestartet.
excuse-broke-down = Der Coach ist ausgefallen.
excuse-too-long = Der Coach hat zu lange gebraucht.
excuse-wrong-line = Etwas ist schiefgegangen.
can-i-win = Kann ich gewinnen?
    .aside = Geh zurück zu deiner Partie, um das zu fragen.
verdict-winnable = Ja, diese Partie ist noch zu gewinnen.
verdict-unwinnable = Nein, diese Partie ist nicht zu gewinnen.
verdict-never-winnable = Nein, diese Partie ist nicht zu gewinnen. Das war von Anfang an so.
verdict-undecided = Dem Coach ist die Zeit ausgegangen, bevor er es herausfinden konnte.
verdict-lost-by = Nein. { $finding }
verdict-lost-as-dealt = Die Partie war von Anfang an nicht zu gewinnen.
unseen-reason = Der Grund hat mit Karten zu tun, die noch verdeckt sind.
    .reveal = Karten zeigen
rewind = Zurück­spulen
    .done = Du bist wieder vor Zug { $number }, hier ist die Partie noch zu gewinnen. „{ redo }“ bringt dich wieder nach vorn.
    .needless = Nicht nötig: Diese Partie ist noch zu gewinnen.
    .undecided = Der Coach hat keine frühere Stelle gefunden, an der die Partie noch zu gewinnen ist.
show-me = Zeig’s mir
    .step = Vorwärts
    .unwinnable = Von hier aus ist die Partie nicht zu gewinnen.
    .undecided = Dem Coach ist die Zeit ausgegangen, bevor er einen Weg zum Sieg gefunden hat.
move-of = Zug { $number } von { $total }


## The coach: knots

knot = Blockierte Karten zeigen
    .step-through = Der Reihe nach
    .page = { $first } bis { $last } von { $total }:
    .next = Weiter
    .done = Fertig
    .clause = { $clause };
    .last-clause = { $clause }.
    .no-space = Keine Spalte kann je leer werden, weil sich { $cards } Karten gegenseitig blockieren.
    .king = Keine Spalte kann je leer werden, deshalb sitzt { CARD($card) } fest.
    .ring = { $cards } Karten blockieren sich gegenseitig, deshalb kommt keine davon je weg.
link-on-target = { CARD($card) } muss auf { CARD($other) }, aber diese Karte liegt verdeckt darunter und kann deshalb nie aufgedeckt werden
link-buried = { CARD($card) } muss auf { CARD($other) }, aber diese Karte liegt unter { $rest }
link-face-down = { CARD($card) } liegt verdeckt unter { CARD($other) }
link-rides = { CARD($card) } muss auf { CARD($other) }, aber diese Karte liegt obendrauf und kommt erst weg, wenn { $rest } umgelegt wird
link-king = { CARD($card) } sitzt fest: Für diesen König wird keine Spalte leer, und an seinem Platz lässt sich seine Folge nicht vervollständigen
link-in-reserve = { CARD($card) } muss auf { CARD($other) }, aber diese Karte ist noch in der Reserve
link-no-space = keine Spalte kann je leer werden
link-unreachable = { CARD($card) } kommt nie auf { CARD($other) }, egal wie du die leeren Spalten nutzt
link-none-first =
    { $count ->
        [one] { $cards } sitzt für immer fest, denn diese Karte blockiert selbst jeden Platz, auf den sie passt
       *[other] { $cards } blockieren sich gegenseitig, deshalb kommt keine dieser Karten je weg
    }
link-none-last =
    { $count ->
        [one] { $cards } muss weg, würde dabei aber eine Karte freilegen, auf die sich keine andere legen lässt
       *[other] { $cards } kommen nicht alle weg: Die letzte davon würde eine Karte freilegen, auf die sich keine andere legen lässt
    }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] die Partie ist schon gewonnen
        [one] { $moves } Zug führt zum Sieg
       *[other] { $moves } Züge führen zum Sieg
    }
reason-searched = alle Möglichkeiten wurden ausprobiert, und keine führt zum Sieg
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
        [no] Damit wäre { CARD($card) } unter { CARD($other) } begraben, obwohl { CARD($card) } noch auf diese Karte muss.
       *[yes] Damit wurde { CARD($card) } unter { CARD($other) } begraben, obwohl { CARD($card) } noch auf diese Karte muss.
    }
cause-topped-later = Damit wäre { CARD($card) } später unter { CARD($other) } begraben, obwohl { CARD($card) } noch auf diese Karte muss.
cause-move-first = { CARD($card) } hätte vorher umgelegt werden müssen.
cause-too-soon = Es war zu früh, die Reserve auszuteilen.
cause-reserve-fills = Die Reserve ließe keine leere Spalte für { CARD($card) } übrig.
cause-reserve-topped =
    { $played ->
        [no] Die Reserve würde { CARD($card) } unter { CARD($other) } begraben, obwohl { CARD($card) } noch auf diese Karte muss.
       *[yes] Die Reserve hat { CARD($card) } unter { CARD($other) } begraben, obwohl { CARD($card) } noch auf diese Karte muss.
    }
cause-reserve-topped-later = Die Reserve würde { CARD($card) } später unter { CARD($other) } begraben, obwohl { CARD($card) } noch auf diese Karte muss.
cause-reserve-covered =
    { $played ->
        [no] Aus der Reserve käme { CARD($cover) } auf { CARD($other) }, aber dort muss { CARD($card) } hin.
       *[yes] Aus der Reserve kam { CARD($cover) } auf { CARD($other) }, aber dort muss { CARD($card) } hin.
    }
cause-changed-landing =
    { $played ->
        [no] Damit käme die Reserve auf andere Karten.
       *[yes] Damit kommt die Reserve nun auf andere Karten.
    }
cause-landing-fills = Sie ließe keine leere Spalte für { CARD($card) } übrig.
cause-landing-tops = Sie würde { CARD($card) } unter { CARD($other) } begraben, obwohl { CARD($card) } noch auf diese Karte muss.
cause-landing-covers = Sie käme auf { CARD($other) }, aber dort muss { CARD($card) } hin.
cause-gave-target =
    { $played ->
        [no] Damit käme { CARD($cover) } auf { CARD($other) }, aber dort muss zuerst eine andere Karte hin.
       *[yes] Damit kam { CARD($cover) } auf { CARD($other) }, aber dort musste zuerst eine andere Karte hin.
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
        [one] Du hast gewonnen und { $traps } Zug vermieden, mit dem du verloren hättest.
       *[other] Du hast gewonnen und { $traps } Züge vermieden, mit denen du verloren hättest.
    }
finding-still-winnable = Diese Partie ist noch zu gewinnen.
finding-never-winnable = Diese Partie war von Anfang an nicht zu gewinnen.
finding-undecided = Der Coach konnte nicht herausfinden, ob diese Partie noch zu gewinnen ist.
finding-lost-sometime = Diese Partie ist nicht mehr zu gewinnen. Seit wann, konnte der Coach nicht herausfinden.
finding-mistake = Nach Zug { $number }, „{ move-name }“, konntest du nicht mehr gewinnen.
finding-bad-luck = Zug { $number }, „{ move-name }“, war vernünftig, aber wegen der verdeckten Karten war die Partie danach verloren.
finding-would-keep = Damit hättest du noch gewinnen können:
review = Analyse
    .move = Zug { $number }: { move-name }.
    .winnable = Die Partie ist noch zu gewinnen.
    .unwinnable = Die Partie ist nicht zu gewinnen.
    .undecided = Der Coach konnte nicht herausfinden, ob die Partie zu gewinnen ist.
    .already-lost = Die Partie war schon verloren, aber das konntest du nicht sehen.
    .hidden = Was lag verdeckt?
    .why-lost = Warum verloren?
    .winning = Gewinnzüge
    .these-keep = Damit kannst du noch gewinnen: { $moves }.
    .hindsight = Das konnte nur wissen, wer die verdeckten Karten kannte.
    .trap =
        { $count ->
            [1] Hier hast du eine Falle umgangen. Mit diesem Zug hättest du verloren: { $moves }. Probier ihn aus, dann siehst du, warum.
           *[other] Hier hast du eine Falle umgangen. Mit diesen Zügen hättest du verloren: { $moves }. Probier einen aus, dann siehst du, warum.
        }
    .others =
        { $others ->
            [one] { $others } weiterer Zug
           *[other] { $others } weitere Züge
        }
    .losing-move = Verlustzug
    .why-not = Warum nicht?
    .next-trap = Nächste Falle
    .first-trap = Erste Falle
    .next-mistake = Nächster Fehler
    .first-mistake = Erster Fehler
    .settles-nothing = Diese Karte lässt sich wieder zurücklegen, die eigentliche Entscheidung kommt also noch. Probier den nächsten Zug.
that-loses = Nach diesem Zug kannst du nicht mehr gewinnen.
review-keeps = Ja, nach diesem Zug kannst du noch gewinnen.
    .offer = Nach den Zügen, die du in der Analyse ausprobiert hast, kannst du noch gewinnen.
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
    .meaning = „Können“ liegt bei 100 %, wenn du keinen klaren Fehler gemacht hast, und sinkt mit jedem Fehler. „Glück“ liegt über 0, wenn die verdeckten Karten dir geholfen haben, und unter 0, wenn sie dir geschadet haben. Die Kurve zeigt die Gewinnchance eines guten Spielers, der nicht spickt.
luck =
    { $size ->
        [one] Glück { $points } Punkt
       *[other] Glück { $points } Punkte
    }
odds = Nach allem, was zu sehen war, lag die Gewinnchance bei { $percent } %.
    .mistake = Damit sank deine Gewinnchance von { $before } % auf { $after } %.
    .fatal = Nach dem, was du sehen konntest, sank deine Gewinnchance damit von { $before } % auf { $after } %.
    .better = Besser wäre gewesen: { move-name }.
    .hinted = Diesen Zug hat dir der Coach gezeigt, nachdem er bei den verdeckten Karten gespickt hatte.
    .slip = Ein kleiner Patzer: Deine Gewinnchance sank von { $before } % auf { $after } %. Beim „Können“ zählt das nicht.
    .swing = Durch die aufgedeckten Karten änderte sich deine Gewinnchance von { $before } % auf { $after } %.
trial-best = Ja. Nach allem, was zu sehen ist, gibt es keinen besseren Zug.
trial-sound = Nach allem, was zu sehen ist, ist das kein Fehler.
trial-mistake = Damit sinkt deine Gewinnchance von { $before } % auf { $after } %.
compare = Züge vergleichen
    .move = { move-name } ({ $percent } %)
    .all = Spiele einen Zug, um ihn auszuprobieren. Gewinnchancen: { $moves }.
    .idle = Diese Züge kosten nichts, denn die Karte lässt sich gleich wieder zurücklegen: { $moves }.
story-won =
    { $worst ->
        [0] Du hast gewonnen, und das ohne klaren Fehler.
       *[other] Du hast gewonnen, bist aber bei Zug { $worst } ein unnötiges Risiko eingegangen.
    }
story-so-far =
    { $worst ->
        [0] Bisher hast du keinen klaren Fehler gemacht.
       *[other] Dein bisher größter Fehler war Zug { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] Es lag nicht an dir: Dieses Spiel hätte niemand gewinnen können.
       *[other] Dieses Spiel hätte niemand gewinnen können. Aber nach allem, was du sehen konntest, war Zug { $worst } ein Fehler.
    }
story-bad-luck =
    { $worst ->
        [0] Du hast keinen klaren Fehler gemacht. Die Partie ging bei Zug { $lost } verloren, weil die verdeckten Karten ungünstig lagen.
       *[other]
            { $focus ->
                [0] Die Partie ging bei Zug { $lost } verloren, weil die verdeckten Karten ungünstig lagen. Einen Fehler hast du erst danach gemacht, bei Zug { $worst }.
               *[other]
                    { $same ->
                        [1] Zug { $focus } war dein größter Fehler. Bei Zug { $lost } ging die Partie dann verloren, weil die verdeckten Karten ungünstig lagen.
                       *[other] Zug { $focus } war ein Fehler, Zug { $worst } ein noch größerer. Dazwischen ging die Partie verloren, weil die verdeckten Karten ungünstig lagen.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] Die Partie ging durch einen Fehler bei Zug { $lost } verloren.
       *[other] Die Partie ging durch einen Fehler bei Zug { $lost } verloren, aber schon Zug { $focus } hatte deinen Chancen noch mehr geschadet.
    }


## The coach: why a move was a mistake

why-move =
    { $way ->
        [reserve] Wenn du die Reserve austeilst
       *[other] Wenn du { move-name } legst
    }
why-none = { why-move }, ist das nicht so.
why-no-reason = Einen einfachen Grund gibt es nicht: Der Unterschied zeigt sich erst viele Züge später.
why-turns-up = { why-move }, deckst du eine Karte auf.
why-leads-to-turn-up = { why-move }, kannst du danach { CARD($second) } auf { CARD($first) } legen und schließlich eine Karte aufdecken.
why-empties = { why-move }, wird eine Spalte leer.
why-leads-to-empty = { why-move }, kannst du danach { CARD($second) } auf { CARD($first) } legen und schließlich eine Spalte leeren.
why-readies = { why-move }, kommt die Reserve beim Austeilen auf ein Ass oder in eine leere Spalte, wo sie nichts blockiert.
why-unburies = { why-move }, holst du { CARD($first) } unter { CARD($second) } hervor, sodass { CARD($first) } später auf diese Karte kann.
why-frees = { why-move }, kannst du danach { CARD($second) } auf { CARD($first) } legen.
why-shows-reserve = Wenn du die Reserve austeilst, siehst du drei weitere Karten, bevor du dich entscheidest.
why-wastes-space = { why-move }, verbrauchst du eine leere Spalte, ohne dass dadurch eine Karte aufgedeckt oder eine andere Spalte leer wird.
why-takes-kings-space = { why-move }, belegst du deine einzige leere Spalte, obwohl noch ein König verdeckt ist.
why-takes-last-space = { why-move }, belegst du deine einzige leere Spalte.
why-takes-space = { why-move }, verbrauchst du eine leere Spalte.
why-covers = Wenn du die Reserve austeilst, kommt eine Karte auf { CARD($first) }, aber dort muss noch { CARD($second) } hin.
why-deals = Wenn du die Reserve austeilst, ist sie verbraucht, obwohl sie dir später vielleicht mehr nützen würde.
why-unreadies = { why-move }, fällt ein Ass oder eine leere Spalte weg, wo die Reserve beim Austeilen nichts blockieren würde.
why-buries = { why-move }, begräbst du { CARD($first) } unter { CARD($second) }, obwohl { CARD($first) } noch auf diese Karte muss.
why-takes-target = { why-move }, blockierst du { CARD($first) }, und dort muss vielleicht noch eine verdeckte Karte hin.
why-piles = { why-move }, stapelst du noch mehr Karten auf die verdeckten.
why-turns-up-in =
    { $moves ->
        [1] { why-move }, deckst du sofort eine Karte auf.
       *[other] { why-move }, brauchst du insgesamt { move-count }, um eine Karte aufzudecken.
    }
why-chain =
    { $moves ->
        [1] { why-move }, ergibt sich daraus kein weiterer Zug, soweit du sehen kannst.
       *[other] { why-move }, entsteht eine Kette: { move-count }, von denen jeder den nächsten möglich macht.
    }


## The method

habit = Faustregel: { $habit }.
habit-lead-somewhere = Mach Züge, die dich weiterbringen
    .rule =
        { $hidden ->
            [no] Wähle einen Zug, der eine Spalte leert oder eine Karte freilegt, auf die du eine andere legen kannst.
           *[yes] Wähle einen Zug, der zum Aufdecken einer Karte führt. Gibt es keinen, wähle einen, der eine Spalte leert oder eine Karte freilegt, auf die du eine andere legen kannst.
        }
habit-open-up = Verschaff dir Luft
    .rule = Wähle einen Zug, der zum Aufdecken einer Karte oder zu einer leeren Spalte führt.
habit-turn-up = Decke Karten schnell auf
    .rule = Wähle den Zug, mit dem du in möglichst wenigen Zügen eine Karte aufdeckst.
habit-keep-unburied = Begrabe keine Karten
    .rule = Begrabe eine Karte nicht ausgerechnet unter der Karte, auf die sie noch muss. Ist es schon passiert, räume den Stapel weg, sobald du kannst.
habit-keep-spaces = Spare leere Spalten auf
    .rule =
        { $hidden ->
            [no] Belege eine leere Spalte nur, wenn das zu einer neuen leeren Spalte führt.
           *[yes] Belege eine leere Spalte nur, wenn das zum Aufdecken einer Karte oder zu einer neuen leeren Spalte führt.
        }
habit-save-targets = Lass Platz für verdeckte Karten
    .rule = Lege nichts auf eine Karte, auf die später eine der verdeckten Karten passen könnte.
habit-long-chain = Setze auf lange Ketten
    .rule = Wähle den Zug, mit dem die längste Kette von Zügen beginnt. Weiter als bis fünf musst du nicht zählen.
habit-hold-reserve = Bereite dich auf die Reserve vor
    .rule = Warte mit dem Austeilen der Reserve. Sorge möglichst dafür, dass die Spalten 1 bis 3 leer sind oder mit einem Ass enden, denn auf ein Ass passt ohnehin keine Karte.


## Puzzles

puzzles = Rätsel
    .not-loaded = Ein Teil der Seite wurde leider nicht geladen. Bitte lade sie neu.
puzzle = Rätsel { $number } · { grade-name }
    .own = Dein eigener Fehler
    .lose = Mit welchem Zug verlierst du? Spiele ihn. Nach jedem anderen kannst du noch gewinnen.
    .win = Gewinne von hier aus.
    .best = Finde den besten Zug.
    .mistake = Hier hast du einen Fehler gemacht. Finde einen besseren Zug.
    .not-best = Nein, es gibt einen besseren Zug als „{ move-name }“.
    .shown-best = Der beste Zug: { move-name }.
    .settles-nothing = Diese Karte ließe sich gleich wieder zurücklegen, wähle also einen anderen Zug.
    .played = Dein Zug in der Partie: { move-name }.
    .next = Nächstes Rätsel
    .show-answer = Lösung zeigen
    .play-marked = Spiele den markierten Zug.
    .solved = Gelöst.
    .followed = Das ist die Lösung.
    .trap = Das war die Falle: { move-name }.
    .see-trap = Falle ansehen
    .hint = Sieh dir diesen Zug an: { move-name }. Was würde er blockieren?
    .found-loser = Gelöst: Mit „{ move-name }“ verlierst du.
    .shown-loser = Mit diesem Zug verlierst du: { move-name }.
    .keeps = Nein, nach „{ move-name }“ kannst du noch gewinnen. Der Zug wird deshalb zurückgenommen.
    .go-on = Gut. Spiele weiter bis zum Sieg.
    .share = Rätsel teilen
    .shared = { $site }, Rätsel { $number }:


## The lesson

welcome =
    { $suits ->
        [alternating] Ziel: Bilde Folgen vom König bis zum Ass, Rot und Schwarz im Wechsel.
       *[other] Ziel: Ordne jede Farbe vom König bis zum Ass (Pik auf Pik).
    }
    .face-down = Verdeckte Karten
    .lesson = Einführung (1 Minute)
lesson = Einführung
    .step = { $number }/{ $total } · { $words }
    .target =
        { $suits ->
            [alternating] Eine Karte passt nur auf eine um eins höhere, Rot auf Schwarz oder Schwarz auf Rot. Auf der höheren darf nichts liegen.
           *[other] Eine Karte passt nur auf die nächsthöhere ihrer Farbe (Pik auf Pik). Auf der höheren darf nichts liegen.
        } Tippe auf { CARD($card) } in Spalte 2, um die Karte auf { CARD($target) } zu legen, oder zieh sie dorthin.
    .block = Auch eine Karte mitten aus der Spalte lässt sich umlegen. Sie nimmt alles mit, was auf ihr liegt. Tippe auf { CARD($card) } in Spalte 7, um die Karte auf { CARD($target) } zu legen.
    .space =
        { $space ->
            [any-card] In eine leere Spalte darf jede Karte.
           *[king] In eine leere Spalte darf nur ein König.
        } Tippe auf { CARD($card) }, um die Karte in Spalte 2 zu legen.
    .fold = Karten, die schon sortiert sind, etwa { CARD("QH") } bis { CARD("9H") }, werden zu einem dunkleren Streifen zusammengeschoben.
    .reserve = Der verdeckte Stapel oben in der Ecke ist die Reserve. Tippe darauf. Einmal pro Partie legst du so je eine Karte auf die ersten drei Spalten.
    .spare = Die zwei Karten oben in der Ecke sind die Reserve. Du kannst sie einzeln spielen, wann immer sie passen. Tippe auf { CARD($card) }, um die Karte auf { CARD($target) } zu legen.
    .run =
        Tippe auf { CARD($card) } in Spalte 4, um die Karte auf { CARD($target) } zu legen. { $suits ->
            [alternating] Eine Folge aus 13 Karten vom König bis zum Ass wird abgelegt, und mit vier Folgen gewinnst du.
           *[other] Eine Folge vom König bis zum Ass in einer Farbe wird abgelegt, und mit vier Folgen gewinnst du.
        }
    .trap = Mit manchen Zügen verlierst du. Probier einen aus: Tippe auf { CARD($card) } in Spalte 4, um die Karte auf { CARD($target) } zu legen.
    .done = Jetzt kennst du die Regeln. Mit manchen Zügen verlierst du, also denk voraus. „Rückgängig“ nimmt jeden Zug zurück.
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
            [alternating] Bilde absteigende Folgen vom König bis zum Ass, immer Rot und Schwarz im Wechsel. Eine fertige Folge wird von selbst abgelegt, und mit vier Folgen gewinnst du.
           *[other] Bilde absteigende Folgen vom König bis zum Ass, jede in einer Farbe (Pik auf Pik). Eine fertige Folge wird von selbst abgelegt, und mit vier Folgen gewinnst du.
        }
guide-moving = So legst du Karten um
    .text =
        { $suits ->
            [alternating] Du kannst jede offene Karte antippen oder ziehen, egal wie tief sie liegt. Sie nimmt alle Karten mit, die auf ihr liegen. Sie passt auf eine um eins höhere Karte am Ende einer anderen Spalte, Rot auf Schwarz oder Schwarz auf Rot. Kommen mehrere infrage, wählt das Programm beim Antippen die sinnvollste oder fragt dich. Beim Ziehen entscheidest du immer selbst.
            [four] Du kannst jede offene Karte antippen oder ziehen, egal wie tief sie liegt. Sie nimmt alle Karten mit, die auf ihr liegen. Sie passt auf die nächsthöhere Karte ihrer Farbe (Pik auf Pik, Herz auf Herz), wenn diese am Ende einer anderen Spalte liegt. Halte eine Karte gedrückt, um zu sehen, wo die nächsthöhere ist.
           *[other] Du kannst jede offene Karte antippen oder ziehen, egal wie tief sie liegt. Sie nimmt alle Karten mit, die auf ihr liegen. Sie passt auf eine um eins höhere Karte ihrer Farbe (Pik auf Pik) am Ende einer anderen Spalte. Kommen mehrere infrage, wählt das Programm beim Antippen die sinnvollste oder fragt dich. Beim Ziehen entscheidest du immer selbst.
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
            [any-card] In eine leere Spalte darf jede offene Karte mit allem, was auf ihr liegt, auch wenn sie schon richtig liegt. Beim Antippen wandert eine Karte wenn möglich auf die nächsthöhere, sonst in eine leere Spalte. Zieh sie, um selbst zu entscheiden.
           *[king] In eine leere Spalte darf nur ein König, mit allem, was auf ihm liegt.
        }
guide-reserve = Die Reserve
    .text =
        { $reserve ->
            [face-up] Sie liegt offen. Spiele ihre Karten einzeln, wann immer sie passen. Auf die Reserve kannst du nichts legen.
           *[dealt] Du kannst sie einmal austeilen, wann du willst: Dann kommt je eine Karte auf die ersten drei Spalten. Mit echten Karten darf man das nicht zurücknehmen, hier geht es aber mit „Rückgängig“.
        }
guide-winnable = Wer jede Karte kennt, kann in der Variante „{ $rules }“ { $percent } % aller Spiele gewinnen. „{ new-deal }“ wählt immer eines, das zu gewinnen ist, solange du das unter „{ settings }“ nicht änderst.
guide-method =
    { $reserve ->
        [face-up] Sieh dir alle möglichen Züge an.
       *[dealt] Sieh dir alle möglichen Züge an, auch das Austeilen der Reserve.
    } Suche die Züge heraus, die am besten zur ersten Faustregel passen, unter diesen dann die besten nach der zweiten, und so weiter. Spiele dann einen der Züge, die übrig sind.
    .try = Ausprobieren
    .wins = Von allen Spielen der Variante „{ $rules }“ gewinnt man mit zufälligen Zügen { $random } % und mit dieser Methode { $method } %. Unser bester Computerspieler gewinnt { $best } %, ohne zu spicken.
guide-chain = Ketten
    .text = Ein Zug kann eine Karte freilegen, auf die eine zweite Karte passt. Dieser zweite Zug kann einen dritten möglich machen, und so weiter. Solche Züge bilden eine Kette. Wird an ihrem Ende eine Karte aufgedeckt, so „führt“ schon der erste Zug zum Aufdecken einer Karte. Hier lassen sich die drei umrandeten Karten nacheinander umlegen.
guide-cousins = Zwischen Spider und Yukon
    .text = Wie bei Spider gewinnst du bei Skorpion mit Folgen. Wie bei Yukon darfst du jede Karte umlegen, mit allem, was auf ihr liegt.
    .rates = Wie schwer Spider ist, hängt von der Zahl der Farben ab. Oft genannte Gewinnquoten, die wir nicht nachgemessen haben, sind etwa 33 % für Spider mit einer Farbe, 5 % für Spider mit vier Farben und 25 % für Yukon.
cousins-game = Patience
    .scorpion = Skorpion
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
    .scorpion = in gleicher Farbe (Pik auf Pik)
    .spider = in beliebiger Farbe
    .yukon = Rot und Schwarz im Wechsel
cousins-moves = Umlegen
    .scorpion = jede offene Karte, mit allem darauf
    .spider = nur sortierte Karten einer Farbe
    .yukon = jede offene Karte, mit allem darauf
cousins-won = Sieg
    .scorpion = mit vier Folgen in je einer Farbe
    .spider = mit acht Folgen in je einer Farbe
    .yukon = mit vier Stapeln, vom Ass aufwärts
