### Dutch. Machine-made, and not yet checked by native speakers.
### en.ftl has the comments for translators.
###
### The player is "je". Terms: Schorpioen Patience; klaveren, ruiten, harten, schoppen (suit: kleur, with
### "schoppen op schoppen" wherever it could be read as colour); aas, boer, vrouw, heer; column: kolom;
### reserve: reserve; run: reeks; a deal: spel; daily deal: dagspel; a game as played: partij; rule set: variant;
### position: opstelling; to deal: uitdelen; to share: doorsturen (delen is also to deal); face up, down: open, dicht;
### to turn up: omdraaien; Undo: Zet terug; Redo: Zet vooruit; Rewind: Terugspoelen; hint: Hint; Show me: Oplossing;
### Review: Analyse; trap: valkuil; skill: inzicht; streak: serie; result: uitslag; habit: vuistregel;
### chain: keten; the method: de methode; rating: speelsterkte; friend: uitdager.
### Cards take no article. move-name stands after a colon or in quotation marks.


language-name = Nederlands
language-direction = ltr


## Cards, lists and games

card = { CARD($card) }
card-sign = { $face }
card-name =
    { $rank ->
        [A] { suit-name }{ rank-name }
        [J] { suit-name }{ rank-name }
        [Q] { suit-name }{ rank-name }
        [K] { suit-name }{ rank-name }
       *[other] { suit-name } { rank-name }
    }
rank-name =
    { $rank ->
        [A] aas
        [T] 10
        [J] boer
        [Q] vrouw
        [K] heer
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] klaveren
        [D] ruiten
        [H] harten
       *[S] schoppen
    }
card-words =
    .ranks = één, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, B/zot, V/dame/koningin, H/koning
    .suits = klaver/klavers, ruit/ruitjes/koeken/koekens, hart/hartjes, schop/schoppe/schuppen/pijken
    .between = de/het/van
both = { $first } en { $second }
either = { $first } of { $second }
list-comma = { $first }, { $second }
move-count =
    { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }
card-count =
    { $cards ->
        [one] { $cards } kaart
       *[other] { $cards } kaarten
    }
grade-name =
    { $grade ->
        [easy] makkelijk
        [medium] gemiddeld
        [expert] expert
       *[hard] moeilijk
    }
game-name =
    { $kind ->
        [daily] Dagspel { $day }
        [position] Je eigen opstelling
       *[deal] Spel { $deal }
    }
    .inline =
        { $kind ->
            [daily] dagspel { $day }
            [position] je eigen opstelling
           *[deal] spel { $deal }
        }
    .graded = { game-name } · { grade-name }
move-name =
    { $way ->
        [reserve] de reserve uitdelen
        [column] { CARD($card) } naar kolom { $column }
       *[card] { CARD($card) } op { CARD($target) }
    }
    .button =
        { $way ->
            [reserve] Reserve
            [column] { move-name }
           *[card] { CARD($card) }
        }
    .order =
        { $way ->
            [reserve] Deel de reserve uit
            [column] Leg { CARD($card) } in kolom { $column }
           *[card] Leg { CARD($card) } op { CARD($target) }
        }
card-in-column =
    { $column ->
        [0] { $face } (in de reserve)
       *[other] { $face } (kolom { $column })
    }
    .nth =
        { $nth ->
            [0] { $face } (dicht in kolom { $column })
            [1] { $face } (de eerste in kolom { $column })
            [2] { $face } (de tweede in kolom { $column })
            [3] { $face } (de derde in kolom { $column })
           *[4] { $face } (de vierde in kolom { $column })
        }


## The rule sets

rules-open = Alles open
    .summary = Alle kaarten in de kolommen liggen open, dus je kunt alles vooruitplannen.
    .layout = { layout-seven-columns }
rules-classic = Klassiek
    .summary = Twaalf kaarten liggen in het begin dicht. Dat is moeilijker en vraagt wat geluk.
    .layout = { layout-seven-columns } In kolom 1 tot en met 4 liggen de eerste drie kaarten dicht. Zo’n kaart wordt omgedraaid zodra er niets meer op ligt.
rules-scorpion-ii = Schorpioen II
    .summary = Zoals Klassiek, maar met slechts negen dichte kaarten.
    .layout = { layout-seven-columns } In kolom 1 tot en met 3 liggen de eerste drie kaarten dicht. Zo’n kaart wordt omgedraaid zodra er niets meer op ligt.
rules-wasp = Wesp
    .summary = Zoals Klassiek, maar elke kaart mag naar een lege kolom.
    .layout = { rules-classic.layout }
rules-three-blind-mice = Blinde muizen
    .summary = Tien korte kolommen, negen dichte kaarten en een reserve van twee kaarten die je speelt wanneer je wilt.
    .layout = Eén pak kaarten wordt verdeeld over tien kolommen van vijf kaarten, en de overige twee kaarten vormen de reserve. In kolom 8 tot en met 10 liggen de eerste drie kaarten dicht. Zo’n kaart wordt omgedraaid zodra er niets meer op ligt.
layout-seven-columns = Eén pak kaarten wordt verdeeld over zeven kolommen van zeven kaarten, en de overige drie kaarten vormen de reserve.
rules-one-suit = Eén kleur
    .summary = Zoals Klassiek, maar met alleen schoppen.
    .layout = Alle kaarten zijn schoppen, en van elke kaart zijn er vier. { layout-of-several-targets }
rules-two-suits = Twee kleuren
    .summary = Zoals Klassiek, maar met alleen schoppen en harten.
    .layout = Alle kaarten zijn schoppen of harten, en van elke kaart zijn er twee. { layout-of-several-targets }
rules-scorpion-tail = Gifstekel
    .summary = Zoals Klassiek, maar rood gaat op zwart en zwart op rood.
    .layout = { rules-classic.layout }
layout-of-several-targets = De 52 kaarten worden verdeeld over zeven kolommen van zeven, en de overige drie kaarten vormen de reserve. In kolom 1 tot en met 4 liggen de eerste drie kaarten dicht. Zo’n kaart wordt omgedraaid zodra er niets meer op ligt.


## The page

site-name = Schorpioen
site-title = Schorpioen Patience
site-description = { $title }: gratis, in alle rust en ook offline te spelen.
needs-script = { $name } heeft JavaScript nodig.
not-started = De pagina kon niet starten. Je hebt bij het eerste bezoek een internetverbinding nodig, en een browser uit 2022 of later.
from-disk = Deze pagina werkt alleen op een website. Om op deze computer te spelen, heb je het programma als één bestand nodig. Degene van wie je deze map hebt, kan dat maken met deze opdracht:
new-version = Er staat een nieuwe versie klaar.
reload = Vernieuwen
not-saving = Deze browser slaat je partij niet op. Als je de pagina vernieuwt, ben je die kwijt.


## Shared buttons

back = Terug
close = Sluiten
copy = Kopiëren
dismiss = Verbergen
play = Spelen
resume = Hervatten
reopen = Openen
share = Doorsturen
try-again = Nog een keer
why = Waarom?
back-to-game = Naar mijn partij


## Toolbar, counters and menu

toolbar = Partij
undo = Zet terug
    .nothing = Er is geen zet om terug te nemen.
redo = Zet vooruit
    .nothing = Er is geen zet om opnieuw te doen.
restart = Begin opnieuw
    .nothing = Je bent al aan het begin.
hint = Hint
new-deal = Nieuw spel
    .in-lesson = Dan stopt de les. Kies ‘Overslaan’ als je dat wilt.
menu = Menu
score-runs = Reeksen
score-progress = Voortgang
    .value = { $cards } van de 52 kaarten op volgorde
score-moves = Zetten
score-time = Tijd
pause = Pauze
    .title = Gepauzeerd
    .text = De klok staat stil.
finish = Afmaken
    .offer = Je hebt zo goed als gewonnen.
no-moves = Geen zetten meer
    .slides = Geen zinvolle zetten meer
only-slides = Met de zetten die over zijn, schuif je alleen kaarten heen en weer. Verder kom je er niet mee.
no-move-is-left = Er is geen zet meer mogelijk.


## The board

board = Speelveld
    .keys = Met de pijltjes ga je van kaart naar kaart, met Enter verplaats je er een, en het vraagteken toont alle toetsen.
board-fold = { NAME($first) } tot en met { NAME($last) }, ingeschoven
board-column =
    { $cards ->
        [0] Kolom { $column }, leeg
       *[other]
            { $faceDown ->
                [0] Kolom { $column }, { card-count }
               *[other] Kolom { $column }, { card-count }, { $faceDown } dicht
            }
    }
    .choice = Kolom { $column }
board-reserve = Reserve uitdelen
    .shown = Reserve uitdelen: { $names }
    .spare = Reserve, { card-count }
    .spent = De reserve is leeg
can-take = Je kunt wel { CARD($follower) } op { CARD($card) } leggen.
which-column = Naar welke kolom moet { CARD($card) }?
    .before-reserve = { which-column } De reserve wordt straks uitgedeeld op kolom 1 tot en met { $last }.
fan-advice = Houd een lange kolom ingedrukt om hem uit te spreiden.
one-tap = Eén tik is genoeg: { CARD($card) } is al verplaatst.
    .offer = Tik je liever eerst op de kaart en dan op de plek?
    .accept = Twee keer tikken
    .where = Twee keer tikken kun je kiezen bij ‘{ settings }’.


## Why a move is refused

refusal-unseen = Die kaart ligt dicht.
refusal-placed = { CARD($card) } ligt al op { CARD($target) }.
refusal-same-column = { CARD($card) } past alleen op { CARD($target) }, maar die kaart ligt in dezelfde kolom.
refusal-covered = { CARD($card) } past alleen op { CARD($target) }, maar daar liggen nog andere kaarten op.
refusal-target-unseen = { CARD($card) } past alleen op { CARD($target) }, maar die kaart ligt nog dicht.
refusal-target-spare = { CARD($card) } past alleen op { CARD($target) }, maar die kaart zit nog in de reserve.
refusal-no-space = Een heer mag alleen naar een lege kolom, en die is er nu niet.
refusal-king-on-card = Een heer mag alleen naar een lege kolom.
refusal-not-king = Alleen een heer mag naar een lege kolom.
refusal-on-ace = Op een aas past geen enkele kaart.
refusal-wrong-suit = Verkeerde kleur: { CARD($card) } past alleen op { CARD($target) }.
refusal-wrong-rank = Verkeerde waarde: { CARD($card) } past alleen op { CARD($target) }.
refusal-none-empty = Er is geen lege kolom.
refusal-no-such-column = Die kolom bestaat niet.
refusal-slot = Hier hoef je zelf niets neer te leggen. Een reeks van heer tot aas komt hier vanzelf terecht.
refusal-reserve-spare = De kaarten van deze reserve speel je één voor één.
refusal-reserve-spent = De reserve is leeg.
refusal-no-target = Je kunt { CARD($card) } verplaatsen zodra een andere kolom op { $targets } eindigt.
refusal-no-other-target = { CARD($card) } ligt al goed, en geen andere kolom eindigt op { $targets }.
refusal-no-fit = { CARD($card) } past alleen op { $targets }.
refusal-own-column = { CARD($card) } ligt al in die kolom.
refusal-names-source = In deze variant geef je bij een zet niet aan uit welke kolom de kaart komt.


## Settings

settings = Instellingen
    .play = Spelen
    .display = Weergave
    .controls = Bediening
setting-language = Taal
    .offline = { $language } kon niet worden geladen. Probeer het opnieuw als je online bent.
setting-deals = Nieuwe spellen
    .note = Elk spel is te winnen, tenzij je ‘{ setting-deals.any }’ kiest
    .level = Op mijn speelsterkte
    .winnable = Elk niveau
    .easy = Makkelijk
    .medium = Gemiddeld
    .hard = Moeilijk
    .expert = Expert
    .any = Willekeurig
setting-verdicts = Na elke zet melden of ik nog kan winnen
setting-hints = Hints
    .note = Met spieken ziet de coach de dichte kaarten en vindt hij een manier om te winnen, als die er is
    .winning = Met spieken
    .fair = Zonder spieken
setting-movable = Speelbare kaarten markeren
setting-sound = Geluid
setting-speed = Snelheid
    .note = Hoe snel de kaarten bewegen, ook bij ‘{ show-me }’
    .slow = Langzaam
    .normal = Normaal
    .fast = Snel
setting-theme = Thema
    .system = Systeem
    .light = Licht
    .dark = Donker
setting-table = Tafel
    .desert = Woestijn
    .felt = Groen vilt
    .sea = Zee
setting-backs = Achterkant
    .scorpion = Schorpioen
    .lattice = Raster
    .compass = Kompas
setting-counters = Klok en tellers
setting-four-colour = Vierkleurige kaarten
    .note = Niet in ‘{ rules-scorpion-tail }’, waar rood op zwart gaat
setting-large-print = Grote letters
setting-left-handed = Linkshandig
setting-two-taps = Tik op de kaart, dan op de plek
    .note = Geen kaart beweegt voordat jij zegt waarheen
setting-letter-keys = Lettertoetsen
setting-move-buttons = Zetten als knoppen
    .note = Een knop voor elke zet, onder de kaarten


## Keys

keys = Toetsen
key-arrows = Pijltjes
    .use = Ga van kaart naar kaart. Home en End gaan naar het begin en het eind van de kolom.
key-enter = Enter
    .use = Verplaats de kaart. Moet je een kolom kiezen, typ dan het nummer.
key-shift-enter = Shift+Enter
    .use = Kies zelf de kolom: typ het nummer, of 0 voor 10.
key-card = 8h
    .use = Typ een kaart om ernaartoe te springen: 8h is harten 8 en kc is klaverenheer. De c staat voor klaveren, de d voor ruiten, de h voor harten en de s voor schoppen. Boer, vrouw en heer typ je als j, q en k.
key-undo = Ctrl+Z
    .use = { undo }. Met Shift erbij, of Ctrl+Y: { redo }.
key-escape = Esc
    .use = Annuleren of sluiten.
shortcut-reserve = Reserve
shortcut-read = Kolom voorlezen
shortcut-fan = Kolom uitspreiden
shortcut-list = Deze lijst
go-to-column = Ga eerst naar een kolom.
fan-opened = Uitgespreid.
fan-closed = Weer ingeschoven.
no-card-that-way = In die richting ligt geen kaart.
game-is-won = Deze partij is gewonnen.
nothing-moved = Er is niets verplaatst.
space-by-keys = Ga naar een kaart en verplaats die met Shift+Enter naar een lege kolom.
typed-rank = { $rank } van welke kleur? C voor klaveren, D voor ruiten, H voor harten of S voor schoppen.
typed-one-of = Dit is nummer { $number } van { $total } gelijke kaarten. Typ de kaart nog eens voor de volgende.
typed-no-card = Dat is geen kaart. Typ een waarde en dan C voor klaveren, D voor ruiten, H voor harten of S voor schoppen.
typed-suit-first = Typ eerst de waarde, zoals 8h voor harten 8. Met ? zie je alle toetsen.


## The board in words

legal-moves = Mogelijke zetten
    .row = Zetten
    .space = Naar lege kolom { $column }
    .to-space = Leg { NAME($card) } in kolom { $column }
find-card = Kaart zoeken
    .field = Kaart, zoals schoppenvrouw of harten 8
    .columns = Kolommen
where-collected = { CARD($card) } zit in een complete reeks.
where-absent = { CARD($card) } komt in deze variant niet voor.
where-unseen = { CARD($card) } ligt nog dicht.
where-reserve = { CARD($card) } zit in de reserve.
where-column =
    { $cards ->
        [0] { CARD($card) } ligt aan het eind van kolom { $column }.
       *[other] { CARD($card) } ligt in kolom { $column }, onder { card-count }.
    }
it-can-move = Je kunt deze kaart verplaatsen.
read-reserve = Reserve: { $contents }.
read-column = Kolom { $column }: { $contents }.
    .empty = Kolom { $column }: leeg.
    .face-down = { $cards } dicht
    .sequence = { CARD($first) } tot en met { CARD($last) }


## Screen reader announcements

said-opened = { game-name }, variant { $rules }.
said-resumed = { game-name }, variant { $rules }, hervat.
said-aside = Je partij is opzijgelegd.
said-back = Terug in je partij.
said-caught-up = De stand van deze partij is overgenomen uit een ander tabblad.
said-returned = Je bent weer waar je was voor het terugspoelen.
said-jumped = Naar een andere zet van deze partij gegaan.
said-finished = Uitgespeeld.
said-restarted = Terug bij het begin.
said-undone = Zet teruggenomen: { NAME($card) } ligt weer in kolom { $column }.
    .spare = Zet teruggenomen: { NAME($card) } zit weer in de reserve.
    .reserve = Zet teruggenomen: de reserve is er weer.
    .restart = Je bent weer waar je was voordat je opnieuw begon.
said-dealt = Uitgedeeld op kolom 1 tot en met { $last }: { $names }.
said-onto =
    { $cards ->
        [0] { NAME($card) } op { NAME($target) } in kolom { $column }.
       *[other] { NAME($card) } met { card-count } op { NAME($target) } in kolom { $column }.
    }
said-to-space =
    { $cards ->
        [0] { NAME($card) } naar kolom { $column }.
       *[other] { NAME($card) } met { card-count } naar kolom { $column }.
    }
said-column-ends = Kolom { $column } eindigt op { NAME($card) }.
said-column-empty = Kolom { $column } is leeg.
said-reserve-holds = In de reserve: { $names }.
said-turned-up = Omgedraaid: { NAME($card) }.
said-collected = De { suit-name } zijn weggelegd, reeks { $run } van 4.
    .any = Reeks { $run } van 4 is weggelegd.
said-won = Je hebt gewonnen!


## Deals

choose-deal = Spel op nummer
    .field = Spelnummer
    .problem = Dat spel bestaat niet: { deal-number-rule }.
deal-number-rule = een spelnummer is een heel getal vanaf 1, van hoogstens 20 cijfers
deal-is-winnable = Dit spel is te winnen. Niveau: { grade-name }.
    .daily = Het dagspel van { $day } is te winnen. Niveau: { grade-name }.
level-moved =
    { $direction ->
        [up] Je spellen worden moeilijker. Niveau: { grade-name }.
       *[down] Je spellen worden makkelijker. Niveau: { grade-name }.
    }
no-list-of-deals = De lijst met spellen die te winnen zijn, is niet geladen. Daarom is dit spel willekeurig gekozen.
    .daily = De lijst met spellen die te winnen zijn, is niet geladen. Daarom is er geen dagspel.
picker = Kies een variant
    .levels = Schorpioen met één, twee of vier kleuren
    .relatives = Verwant aan Schorpioen
    .button = Variant: { $rules }
    .chosen = { $rules }: { $summary }
daily = Dagspel
    .entry = Dagspel
    .play = Speel het dagspel van vandaag
    .won = Het dagspel van vandaag is gewonnen
    .waiting = Het dagspel van vandaag ligt klaar
calendar =
    .earlier = Vorige maand
    .later = Volgende maand
    .won = { $day }, gewonnen
    .won-late = { $day }, op een latere dag gewonnen
    .streak = { $rules } · dagserie { $now }, record { $best }
    .trophy = Beker: je hebt alle dagspellen van { $month } gewonnen.
    .key = ★ op de dag zelf gewonnen · ☆ op een latere dag gewonnen (telt niet mee voor je dagserie)


## Saved games

games = Partijen
    .saved = Opgeslagen
    .none = Nog geen partijen. Elke partij wordt vanaf de eerste zet opgeslagen.
    .damaged = Die partij is beschadigd en kan niet worden geopend.
    .on-table = op tafel
    .delete = Verwijderen
    .deleted = { game-name } is verwijderd.
    .restore = Terughalen
    .share = Stuur { game-name.inline } door
    .back = Terug naar ‘{ games }’
    .more = Oudere partijen tonen
    .fork = Je hebt dit spel ook op een andere manier gespeeld. Deze partij verloopt anders vanaf zet { $number }: ‘{ move-name }’ ({ $time }).
    .fork-ahead = In een kopie van deze partij heb je vanaf hier verder gespeeld ({ $time }).
game-state =
    { $state ->
        [won] Gewonnen
        [stuck] Vastgelopen
        [unwinnable] Was niet te winnen
        [in-play] Bezig
       *[unfinished] Niet afgemaakt
    }
    .looked-at = Geopend, maar niet gespeeld
offer-to-resume = Niet afgemaakt: { game-name.inline }, { $rules }, { move-count }
own-game = Partij openen
    .field = Plak een link, een spelnummer of een partij als tekst
    .play = Speel dit
    .file = Bestand openen
    .problem = Openen is niet gelukt: { $cause }
    .without-server = { $cause } Plak een link, een spelnummer of een partij precies zoals deze pagina die opslaat.
save-as-file = Partij opslaan als bestand
download-blocked = Is er geen bestand opgeslagen? Dan zijn downloads hier geblokkeerd. Kopieer deze tekst naar { $file }.
copy-deal =
    .link = Link naar dit spel kopiëren
    .text = Dit spel als tekst kopiëren
copy-game =
    .link = Link naar de partij tot nu toe kopiëren
    .text = Partij tot nu toe als tekst kopiëren
paste-this = Wil je dit spelen in { $site }? Kopieer dan deze hele tekst. Kies ‘{ menu }’, ‘{ games }’, ‘{ own-game }’ en plak hem daar.
copy-link = Link
    .done = Link gekopieerd.
    .blocked = Kopiëren is hier geblokkeerd. De link is geselecteerd, zodat je hem zelf kunt kopiëren.
copy-text = Tekst
    .done = Tekst gekopieerd.
    .blocked = Kopiëren is hier geblokkeerd. De tekst is geselecteerd, zodat je hem zelf kunt kopiëren.
bad-link = Die link werkt niet: { $cause }
    .saved = { bad-link } Hier is je opgeslagen partij.
    .fresh = { bad-link } Hier is een nieuw spel.


## Why a link, a record or a file cannot be read

problem-other = { $text }.
problem-file-unreadable = het bestand kon niet worden gelezen.
problem-game-too-large = het is groter dan 1 MB.
problem-deal-number = { deal-number-rule }, niet ‘{ $text }’.
problem-rules = de variant moet { $names } zijn.
problem-link-rules = de variant moet { $names } zijn, niet ‘{ $text }’.
problem-link-fragment = een stuk van de partij staat achter een #, in ‘{ $text }’.
problem-link-twice = { $field }= staat er twee keer in, als ‘{ $text }’ en als ‘{ $other }’.
problem-link-only-moves = er staan zetten in, maar geen spelnummer.
problem-link-other-text = er staat nog andere tekst in de link.
problem-link-no-deal = er staat geen ?deal= in de link.
problem-too-many-moves = er staan meer dan { $most } zetten in.
problem-no-move = zet { $number }, ‘{ $text }’, is geen zet.
problem-illegal-move = zet { $number }, { $move }, is niet toegestaan.
    .because = { problem-illegal-move } { $reason }
problem-no-start = de partij heeft geen geldig spelnummer en geen geldige opstelling.
problem-history = het verloop van de partij is beschadigd.
problem-line = regel { $number }, ‘{ $text }’, wordt niet herkend.
problem-version = de partij is opgeslagen als versie ‘{ $text }’ in plaats van 1.
problem-deal-and-position = een partij begint met een spelnummer of met kolommen kaarten, niet met allebei.
problem-columns = een partij heeft een regel ‘deal:’ nodig, of de kolommen ‘1:’ tot en met ‘{ $columns }:’.
problem-no-face-down = de variant ‘{ $rules }’ heeft geen dichte kaarten.
problem-reserve-face-up = in de variant ‘{ $rules }’ ligt de reserve open.
problem-card-twice = { CARD($card) } komt twee keer voor.
problem-card-missing = { CARD($card) } ontbreekt.
problem-reserve-size =
    { $reserve ->
        [dealt] de reserve moet { $size } kaarten hebben of leeg zijn.
       *[face-up] de reserve mag hoogstens { $size } kaarten hebben.
    }
problem-no-card = ‘{ $text }’ is geen kaart.
problem-down-on-up = de dichte kaart { $code } ligt op een open kaart.
problem-puzzle-number = de puzzels hebben de nummers 1 tot en met { $last }, niet ‘{ $text }’.
problem-puzzle-coach = voor puzzels is de coach nodig, en die werkt hier niet.
problem-file-too-large = het bestand is groter dan 10 MB.
problem-file-cut-short = het bestand is onvolledig of beschadigd.
problem-file-foreign = het bestand bevat geen statistieken van Schorpioen.
problem-file-no-version = het bestand heeft geen geldige versie.
problem-file-newer = het bestand heeft versie { $version } en komt uit een nieuwere uitgave van Schorpioen.
problem-file-no-list =
    { $kind ->
        [result] het bestand heeft geen lijst met uitslagen.
        [game] het bestand heeft geen lijst met opgeslagen partijen.
        [puzzle] het bestand heeft geen lijst met puzzels.
       *[mistake] het bestand heeft geen lijst met fouten.
    }
problem-file-result = uitslag { $number } heeft geen geldige waarde voor ‘{ $field }’.
problem-file-resets = de gegevens over gewiste statistieken in het bestand zijn beschadigd.
problem-file-damaged =
    { $kind ->
        [game] opgeslagen partij { $number } is beschadigd.
        [puzzle] puzzel { $number } is beschadigd.
       *[mistake] opgeslagen fout { $number } is beschadigd.
    }
problem-storage-full = de opslag van deze browser is vol of geblokkeerd.
problem-several-moves = zet { $number }, { $move }, kan meerdere zetten betekenen. Schrijf { $moves }.
problem-card-too-often = { CARD($card) } komt meer dan { $copies } keer voor.
problem-card-foreign = { CARD($card) } komt in deze variant niet voor.


## A win

win = Gewonnen!
    .another = Nog een spel
    .late = Op een latere dag gewonnen, dus dit telt niet mee voor je dagserie.
    .records = Nieuw persoonlijk record: { $records }
    .theirs = Deze partij is gewonnen
record-name =
    { $record ->
        [time] tijd
       *[streak] serie
    }
streak = Serie
    .shared = Serie: { $length }.
daily-streak = Dagserie
    .shared = Dagserie: { $length }.
share-win = Uitslag doorsturen
    .graded = { $rules }, { grade-name }
    .helped = { $site }, { game-name.inline } ({ $kind-of-deal }): gewonnen in { move-count }, { $time }, met hulp.
    .shown = { $site }, { game-name.inline } ({ $kind-of-deal }): gewonnen in { move-count }, { $time }, met hulp van ‘{ show-me }’.
    .late = Op een latere dag gewonnen.
    .unhelped = { $site }, { game-name.inline } ({ $kind-of-deal }): gewonnen in { move-count }, { $time }, zonder hulp.
    .skill = Inzicht: { $percent }%. Doe jij het beter?
rival = Je uitdager won dit spel in { $time }, met { move-count }.
    .skill = De score voor inzicht was { $percent }%.
    .help =
        { $help ->
            [none] Dat lukte zonder hulp.
            [shown] Dat lukte met hulp van ‘{ show-me }’.
           *[some] Dat lukte met wat hulp.
        }
    .unreadable = De uitslag in die link is beschadigd, dus je krijgt alleen het spel.
versus = Uitslag
    .you = Jij
    .friend = Je uitdager
    .help = Hulp
    .helped =
        { $help ->
            [none] geen
            [shown] { show-me }
           *[some] een beetje
        }


## Statistics

statistics = Statistieken
    .none = Nog geen partijen. Doe een zet om te beginnen.
    .played = Gespeeld
    .in-play = { $games } nog bezig
    .won = Gewonnen
    .percent = { $percent }%
    .best = record { $best }
    .records = Je records
    .unassisted = Zonder hulp
    .assisted = Met hulp
    .wins = Gewonnen
    .best-time = Beste tijd
    .recent = Recente partijen
    .help = met { $kinds }
    .replay = Nog eens
    .action = { $action }: { game-name }
    .note = Een partij telt als verloren zodra je op een andere overstapt, tenzij vaststaat dat het spel vanaf het begin al niet te winnen was.
    .not-saving = Deze browser slaat geen uitslagen op. Exporteer ze om ze te bewaren.
rating = Speelsterkte { $rating }
    .meaning = Door goede zetten stijgt je speelsterkte, door fouten daalt die. Geluk telt niet mee. Elke partij wordt na afloop beoordeeld. Zodra je in een partij ‘{ undo }’ of andere hulp gebruikt, tellen de zetten daarna niet meer mee.
    .chart = Je speelsterkte na je laatste partijen, de oudste eerst: { $ratings }.
    .random = Willekeurige zetten { $rating }
    .method = De methode { $rating }
    .best = Beste computerspeler { $rating }
    .habit = Deze vuistregel zou je de laatste tijd het meest hebben geholpen: ‘{ $habit }’.
    .practise = Oefen met puzzels
help-name =
    { $help ->
        [undo] ‘{ undo }’
        [restart] ‘{ restart }’
        [hint] een hint
        [verdict] de coach
        [solution] ‘{ show-me }’
        [link] zetten uit een link
       *[other] { $help }
    }
reset = Statistieken wissen
    .since = Geteld sinds het wissen op { $day }.
    .undo = Toch niet wissen
    .done = De telling voor ‘{ $rules }’ begint opnieuw. De sterren van je dagspellen blijven staan.
    .undone = De eerdere partijen in de variant ‘{ $rules }’ tellen weer mee.
export = Exporteren
import = Importeren
    .done = Geïmporteerd: { $things }.
    .nothing-new = In dat bestand staat niets nieuws.
    .problem = Er is niets geïmporteerd: { $cause }
    .games =
        { $count ->
            [one] { $count } partij
           *[other] { $count } partijen
        }
    .learning =
        { $count ->
            [one] { $count } puzzel of eigen fout
           *[other] { $count } puzzels of eigen fouten
        }
    .cleared = Partijen die niet meetellen, omdat je de statistieken hebt gewist: { $count }.
learning = Oefenen
    .solved = Opgeloste puzzels
    .first-go = In één keer
    .mistakes = Je fouten
    .note = Als je vastloopt of te horen krijgt dat een partij verloren is, komt je grootste fout uit die partij terug als puzzel.


## The coach: hints

hint-sentence = { $hint }.
hint-peeked = { $hint }. Voor deze hint heeft de coach onder een dichte kaart gespiekt
hint-move = { move-name.order }
hint-shifts = { hint-move }. Zo verander je op welke kaarten de reserve straks terechtkomt
hint-finishes = { hint-move } om de { $suits } compleet te maken
hint-uses-spare = { hint-move } om een kaart uit de reserve te gebruiken
hint-empties = { hint-move } om kolom { $source } leeg te maken
hint-turns-up = { hint-move } om een kaart om te draaien
hint-frees = { hint-move }. Daarna kun je { CARD($second) } op { CARD($first) } leggen
hint-uncovers = { hint-move } om { CARD($first) } vrij te maken
hint-leads-to-turn-up = { hint-frees }. Zo draai je uiteindelijk een kaart om
hint-leads-to-empty = { hint-frees }. Zo maak je uiteindelijk een kolom leeg
hint-readies = { hint-move }. Zo komt de reserve straks op een aas of in een lege kolom, waar die niets blokkeert
hint-unburies = { hint-move }. Zo haal je { CARD($first) } onder { CARD($second) } vandaan, de kaart waar { CARD($first) } nog op moet
hint-habit = { $hint }. Vuistregel: ‘{ $habit }’
hint-simple = { move-name.order }.
    .because = { hint-simple } Deze hint is maar een gok: { $excuse }
hint-finishes-run = { hint-move } om een reeks compleet te maken
hint-slides = { hint-move } om plaats te maken voor een latere zet


## The coach: verdicts

thinking = Even denken…
no-answer = Geen antwoord: { $excuse }
excuse-turned-off = de coach staat hier uit.
excuse-refused = deze browser of website laat de coach niet toe.
excuse-not-loaded = de coach is niet geladen.
excuse-not-started = de coach is niet gestart.
excuse-broke-down = de coach is uitgevallen.
excuse-too-long = de coach deed er te lang over.
excuse-wrong-line = er ging iets mis.
can-i-win = Kan ik winnen?
    .aside = Ga terug naar je partij om dat te vragen.
verdict-winnable = Ja, deze partij is nog te winnen.
verdict-unwinnable = Nee, deze partij is niet te winnen.
verdict-never-winnable = Nee, deze partij is niet te winnen. Dat was vanaf het begin al zo.
verdict-undecided = De coach kwam er niet op tijd uit.
verdict-lost-by = Nee. { $finding }
verdict-lost-as-dealt = De partij was vanaf het begin al niet te winnen.
unseen-reason = De reden heeft te maken met kaarten die nog dicht liggen.
    .reveal = Laat ze zien
rewind = Terug­spoelen
    .done = Je staat weer vóór zet { $number }, waar je nog kunt winnen. Met ‘{ redo }’ ga je weer verder.
    .needless = Niet nodig: deze partij is nog te winnen.
    .undecided = De coach vond geen eerder moment waarop de partij nog te winnen is.
show-me = Oplossing
    .step = Vooruit
    .unwinnable = Vanaf hier is deze partij niet te winnen.
    .undecided = De coach vond niet op tijd een manier om te winnen.
move-of = Zet { $number } van { $total }


## The coach: knots

knot = Toon wat er vastzit
    .step-through = Eén voor één
    .page = { $first } t/m { $last } van { $total }:
    .next = Volgende
    .done = Klaar
    .clause = { $clause };
    .last-clause = { $clause }.
    .no-space = Er kan nooit een kolom leeg raken, want { $cards } kaarten blokkeren elkaar.
    .king = Er kan nooit een kolom leeg raken, dus { CARD($card) } kan nergens heen.
    .ring = { $cards } kaarten blokkeren elkaar, dus geen ervan kan ooit weg.
link-on-target = { CARD($card) } moet op { CARD($other) }, maar die kaart ligt er als dichte kaart onder en kan dus nooit worden omgedraaid
link-buried = { CARD($card) } moet op { CARD($other) }, maar die kaart ligt onder { $rest }
link-face-down = { CARD($card) } is een dichte kaart onder { CARD($other) }
link-rides = { CARD($card) } moet op { CARD($other) }, maar die kaart ligt erbovenop en kan pas weg als { $rest } is verplaatst
link-king = { CARD($card) } zit vast: er komt geen kolom leeg voor deze heer, en op de plek waar hij ligt, kan zijn reeks niet compleet worden
link-in-reserve = { CARD($card) } moet op { CARD($other) }, maar die kaart zit nog in de reserve
link-no-space = er kan nooit een kolom leeg raken
link-unreachable = { CARD($card) } kan nooit op { CARD($other) } komen, hoe je de lege kolommen ook gebruikt
link-none-first =
    { $count ->
        [one] { $cards } kan nooit weg, want die kaart blokkeert zelf elke plek waar hij heen kan
       *[other] { $cards } blokkeren elkaar, dus geen van deze kaarten kan ooit weg
    }
link-none-last =
    { $count ->
        [one] { $cards } moet weg, maar dan komt er een kaart vrij waar geen andere kaart op kan
       *[other] { $cards } kunnen niet allemaal weg: de laatste zou een kaart vrijmaken waar geen andere kaart op kan
    }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] de partij is al gewonnen
        [one] te winnen in { $moves } zet
       *[other] te winnen in { $moves } zetten
    }
reason-searched = alle mogelijkheden zijn geprobeerd, en geen enkele wint
reason-budget = de limiet van { $nodes } knopen is bereikt
reason-cancelled = het zoeken is afgebroken


## The coach: why a move lost

cause-none = Er is geen simpele reden: elk vervolg is geprobeerd, en geen daarvan wint.
cause-gave-space =
    { $played ->
        [no] Dan zou { CARD($other) } de lege kolom bezetten.
       *[yes] Zo bezette { CARD($other) } de lege kolom.
    }
cause-needed-space = { CARD($card) } had die plek eerst nodig.
cause-topped =
    { $played ->
        [no] Dan zou { CARD($card) } begraven raken onder { CARD($other) }, de kaart waar { CARD($card) } juist op moet.
       *[yes] Zo raakte { CARD($card) } begraven onder { CARD($other) }, de kaart waar { CARD($card) } juist op moet.
    }
cause-topped-later = Dan zou { CARD($card) } later begraven raken onder { CARD($other) }, de kaart waar { CARD($card) } juist op moet.
cause-move-first = { CARD($card) } had eerst verplaatst moeten worden.
cause-too-soon = Het was te vroeg om de reserve uit te delen.
cause-reserve-fills = De reserve zou geen lege kolom overlaten voor { CARD($card) }.
cause-reserve-topped =
    { $played ->
        [no] Door de reserve zou { CARD($card) } begraven raken onder { CARD($other) }, de kaart waar { CARD($card) } juist op moet.
       *[yes] Door de reserve raakte { CARD($card) } begraven onder { CARD($other) }, de kaart waar { CARD($card) } juist op moet.
    }
cause-reserve-topped-later = Door de reserve zou { CARD($card) } later begraven raken onder { CARD($other) }, de kaart waar { CARD($card) } juist op moet.
cause-reserve-covered =
    { $played ->
        [no] Uit de reserve zou { CARD($cover) } op { CARD($other) } komen, maar daar moet { CARD($card) } op.
       *[yes] Uit de reserve kwam { CARD($cover) } op { CARD($other) }, maar daar moet { CARD($card) } op.
    }
cause-changed-landing =
    { $played ->
        [no] Dan zou de reserve op andere kaarten terechtkomen.
       *[yes] Daardoor komt de reserve nu op andere kaarten terecht.
    }
cause-landing-fills = De reserve zou geen lege kolom overlaten voor { CARD($card) }.
cause-landing-tops = Zo zou { CARD($card) } begraven raken onder { CARD($other) }, de kaart waar { CARD($card) } juist op moet.
cause-landing-covers = De reserve zou { CARD($other) } bedekken, maar daar moet { CARD($card) } op.
cause-gave-target =
    { $played ->
        [no] Dan zou { CARD($cover) } op { CARD($other) } komen, maar daar moet eerst een andere kaart op.
       *[yes] Zo kwam { CARD($cover) } op { CARD($other) }, maar daar moest eerst een andere kaart op.
    }
cause-moved-too-soon =
    { $played ->
        [no] Die zet zou te vroeg komen.
       *[yes] Die zet kwam te vroeg.
    }
cause-deal-first = De reserve had eerst uitgedeeld moeten worden.


## The coach: Review

finding-won =
    { $traps ->
        [0] Je hebt gewonnen.
        [one] Je hebt gewonnen en { $traps } zet vermeden waarmee je zou hebben verloren.
       *[other] Je hebt gewonnen en { $traps } zetten vermeden waarmee je zou hebben verloren.
    }
finding-still-winnable = Deze partij is nog te winnen.
finding-never-winnable = Deze partij was vanaf het begin al niet te winnen.
finding-undecided = De coach kon niet bepalen of deze partij nog te winnen is.
finding-lost-sometime = Deze partij is niet meer te winnen, maar de coach kon niet bepalen sinds wanneer.
finding-mistake = Na zet { $number }, ‘{ move-name }’, kon je niet meer winnen.
finding-bad-luck = Zet { $number }, ‘{ move-name }’, was verstandig, maar door de dichte kaarten was de partij daarna verloren.
finding-would-keep = Zo had je nog kunnen winnen:
review = Analyse
    .move = Zet { $number }: { move-name }.
    .winnable = De partij is nog te winnen.
    .unwinnable = De partij is niet te winnen.
    .undecided = De coach kon niet bepalen of de partij te winnen is.
    .already-lost = De partij was al verloren, maar dat kon je niet zien.
    .hidden = Wat lag er dicht?
    .why-lost = Waarom verloren?
    .winning = Winnende zetten
    .these-keep = Hiermee kun je nog winnen: { $moves }.
    .hindsight = Dat kon alleen iemand weten die de dichte kaarten kende.
    .trap =
        { $count ->
            [1] Hier heb je een valkuil ontweken. Met deze zet zou je hebben verloren: { $moves }. Probeer hem maar, dan zie je waarom.
           *[other] Hier heb je een valkuil ontweken. Met deze zetten zou je hebben verloren: { $moves }. Probeer er een, dan zie je waarom.
        }
    .others = nog { $others } andere
    .losing-move = Fatale zet
    .why-not = Waarom niet?
    .next-trap = Volgende valkuil
    .first-trap = Eerste valkuil
    .next-mistake = Volgende fout
    .first-mistake = Eerste fout
    .settles-nothing = Die kaart kun je weer terugleggen, dus de echte keuze komt nog. Probeer de volgende zet.
that-loses = Na die zet kun je niet meer winnen.
review-keeps = Ja, na die zet kun je nog winnen.
    .offer = Na de zetten die je in de analyse probeerde, kun je nog winnen.
    .keep = Hier verder spelen
review-wins = Gewonnen! Met die zetten speel je de partij uit.
    .offer = Je hebt in de analyse een manier gevonden om te winnen. Je kunt die laten meetellen, als winst met hulp.
    .keep = Laat meetellen
timeline = Tijdlijn
    .end = Na de laatste zet
    .previous = Vorige zet
    .next = Volgende zet


## The coach: skill and luck

skill = Inzicht
    .percent = { $percent }%
    .figure = Inzicht { $percent }%
    .meaning = Inzicht is 100% als je geen duidelijke fout hebt gemaakt, en daalt bij elke fout. Geluk ligt boven 0 als de dichte kaarten meezaten, en onder 0 als ze tegenzaten. De grafiek toont de winkans van een goede speler die niet spiekt.
luck =
    { $size ->
        [one] Geluk { $points } punt
       *[other] Geluk { $points } punten
    }
odds = Op basis van wat er te zien was, lag de winkans op { $percent }%.
    .mistake = Daardoor zakte je winkans van { $before }% naar { $after }%.
    .fatal = Op basis van wat je kon zien, zakte je winkans daardoor van { $before }% naar { $after }%.
    .better = Dit was een betere zet geweest: { move-name }.
    .hinted = Deze zet kreeg je van de coach, die onder de dichte kaarten had gespiekt.
    .slip = Een kleine misser: je winkans zakte van { $before }% naar { $after }%. Dat telt niet mee voor ‘{ skill }’.
    .swing = Door de omgedraaide kaarten ging je winkans van { $before }% naar { $after }%.
trial-best = Ja. Voor zover je kunt zien, is er geen betere zet.
trial-sound = Voor zover je kunt zien, is dat geen fout.
trial-mistake = Daardoor zakt je winkans van { $before }% naar { $after }%.
compare = Vergelijk zetten
    .move = { move-name } ({ $percent }%)
    .all = Doe een zet om hem uit te proberen. Winkansen: { $moves }.
    .idle = Deze zetten kosten niets, want je kunt de kaart meteen terugleggen: { $moves }.
story-won =
    { $worst ->
        [0] Je hebt gewonnen, zonder duidelijke fouten.
       *[other] Je hebt gewonnen, maar bij zet { $worst } nam je een onnodig risico.
    }
story-so-far =
    { $worst ->
        [0] Je hebt tot nu toe geen duidelijke fout gemaakt.
       *[other] Je grootste fout tot nu toe was zet { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] Het lag niet aan jou: niemand had dit spel kunnen winnen.
       *[other] Niemand had dit spel kunnen winnen, maar op basis van wat je kon zien, was zet { $worst } een fout.
    }
story-bad-luck =
    { $worst ->
        [0] Je hebt geen duidelijke fout gemaakt. Je verloor bij zet { $lost } doordat de dichte kaarten ongunstig lagen.
       *[other]
            { $focus ->
                [0] Je verloor bij zet { $lost } doordat de dichte kaarten ongunstig lagen. Pas daarna maakte je een fout, bij zet { $worst }.
               *[other]
                    { $same ->
                        [1] Zet { $focus } was je grootste fout. Daarna verloor je bij zet { $lost } doordat de dichte kaarten ongunstig lagen.
                       *[other] Zet { $focus } was een fout, en zet { $worst } een nog grotere. Daartussen verloor je doordat de dichte kaarten ongunstig lagen.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] Je verloor deze partij door een fout bij zet { $lost }.
       *[other] Je verloor deze partij door een fout bij zet { $lost }, maar eerder had zet { $focus } je kansen nog sterker verkleind.
    }


## The coach: why a move was a mistake

why-move =
    { $way ->
        [reserve] Als je de reserve uitdeelt
        [column] Als je { CARD($card) } in kolom { $column } legt
       *[other] Als je { move-name } legt
    }
why-none = { why-move }, is dat niet zo.
why-no-reason = Er is geen simpele reden: het verschil blijkt pas veel zetten later.
why-turns-up = { why-move }, draai je een kaart om.
why-leads-to-turn-up = { why-move }, kun je daarna { CARD($second) } op { CARD($first) } leggen en uiteindelijk een kaart omdraaien.
why-empties = { why-move }, maak je een kolom leeg.
why-leads-to-empty = { why-move }, kun je daarna { CARD($second) } op { CARD($first) } leggen en uiteindelijk een kolom leegmaken.
why-readies = { why-move }, komt de reserve straks op een aas of in een lege kolom, waar die niets blokkeert.
why-unburies = { why-move }, haal je { CARD($first) } onder { CARD($second) } vandaan, de kaart waar { CARD($first) } nog op moet.
why-frees = { why-move }, kun je daarna { CARD($second) } op { CARD($first) } leggen.
why-shows-reserve = Als je de reserve uitdeelt, zie je nog drie kaarten voordat je kiest.
why-wastes-space = { why-move }, kost dat je een lege kolom, zonder dat je daardoor een kaart omdraait of een andere kolom leegmaakt.
why-takes-kings-space = { why-move }, vul je je enige lege kolom, terwijl er nog een heer dicht ligt.
why-takes-last-space = { why-move }, vul je je enige lege kolom.
why-takes-space = { why-move }, kost dat je een lege kolom.
why-covers = Als je de reserve uitdeelt, bedek je { CARD($first) }, maar daar moet { CARD($second) } nog op.
why-deals = Als je de reserve uitdeelt, is die op, terwijl je er later misschien meer aan hebt.
why-unreadies = { why-move }, raak je een aas of een lege kolom kwijt waar de reserve geen kwaad zou kunnen.
why-buries = { why-move }, begraaf je { CARD($first) } onder { CARD($second) }, de kaart waar { CARD($first) } juist op moet.
why-takes-target = { why-move }, bedek je { CARD($first) }, en daar moet misschien nog een dichte kaart op.
why-piles = { why-move }, stapel je nog meer kaarten op dichte kaarten.
why-turns-up-in =
    { $moves ->
        [1] { why-move }, draai je meteen een kaart om.
       *[other] { why-move }, kost het { move-count } om een kaart om te draaien.
    }
why-chain =
    { $moves ->
        [1] { why-move }, is er geen vervolgzet in zicht.
       *[other] { why-move }, begin je een keten van { move-count }, waarin elke zet de volgende mogelijk maakt.
    }


## The method

habit = Vuistregel: ‘{ $habit }’.
habit-lead-somewhere = Doe zetten die ergens toe leiden
    .rule =
        { $hidden ->
            [no] Kies een zet die een kolom leegmaakt, of die een kaart vrijmaakt waar een andere op kan.
           *[yes] Kies een zet die leidt tot het omdraaien van een kaart. Is die er niet, kies dan een zet die een kolom leegmaakt, of die een kaart vrijmaakt waar een andere op kan.
        }
habit-open-up = Breek het spel open
    .rule = Kies een zet die leidt tot het omdraaien van een kaart of tot een lege kolom.
habit-turn-up = Draai snel kaarten om
    .rule = Kies de zet waarmee je in zo min mogelijk zetten een kaart omdraait.
habit-keep-unburied = Begraaf geen kaarten
    .rule = Begraaf een kaart niet onder de kaart waar hij juist op moet. Is dat al gebeurd, haal die stapel dan weg zodra het kan.
habit-keep-spaces = Wees zuinig met lege kolommen
    .rule =
        { $hidden ->
            [no] Vul een lege kolom alleen als dat tot een nieuwe lege kolom leidt.
           *[yes] Vul een lege kolom alleen als dat leidt tot het omdraaien van een kaart of tot een nieuwe lege kolom.
        }
habit-save-targets = Houd plek vrij voor dichte kaarten
    .rule = Leg niets op een kaart waar later een van de dichte kaarten op zou kunnen.
habit-long-chain = Kies lange ketens
    .rule = Kies de zet waarmee de langste keten van zetten begint. Verder dan vijf hoef je niet te tellen.
habit-hold-reserve = Bereid je voor op de reserve
    .rule = Wacht met het uitdelen van de reserve. Zorg zo mogelijk dat de kolommen 1 tot en met 3 leeg zijn of op een aas eindigen, want op een aas past toch geen kaart.


## Puzzles

puzzles = Puzzels
    .not-loaded = Sorry, de pagina is niet helemaal geladen. Vernieuw de pagina.
puzzle = Puzzel { $number } · { grade-name }
    .own = Je eigen fout
    .lose = Met welke zet verlies je? Doe die zet. Na elke andere kun je nog winnen.
    .win = Win vanaf hier.
    .best = Zoek de beste zet.
    .mistake = Hier heb je een fout gemaakt. Zoek een betere zet.
    .not-best = Nee, er is een betere zet dan ‘{ move-name }’.
    .shown-best = De beste zet: { move-name }.
    .settles-nothing = Die kaart kun je meteen weer terugleggen, dus kies een andere zet.
    .played = In de partij koos je deze zet: { move-name }.
    .next = Volgende puzzel
    .show-answer = Toon het antwoord
    .play-marked = Doe de gemarkeerde zet.
    .solved = Opgelost.
    .followed = Dat is het antwoord.
    .trap = Dit was de valkuil: { move-name }.
    .see-trap = Bekijk de valkuil
    .hint = Kijk eens naar deze zet: { move-name }. Wat zou die blokkeren?
    .found-loser = Opgelost: met ‘{ move-name }’ verlies je.
    .shown-loser = Met deze zet verlies je: { move-name }.
    .keeps = Nee, na ‘{ move-name }’ kun je nog winnen, dus die zet wordt teruggenomen.
    .go-on = Goed zo. Speel door tot je wint.
    .share = Puzzel doorsturen
    .shared = { $site }, puzzel { $number }:


## The lesson

welcome =
    { $suits ->
        [alternating] Doel: leg reeksen van heer tot aas, om en om rood en zwart.
       *[other] Doel: leg elke kleur van heer tot aas (schoppen op schoppen).
    }
    .face-down = Dichte kaarten
    .lesson = Les van één minuut
lesson = Les
    .step = { $number }/{ $total } · { $words }
    .target =
        { $suits ->
            [alternating] Een kaart past alleen op een kaart die één hoger is, rood op zwart of zwart op rood. Op die hogere mag niets liggen.
           *[other] Een kaart past alleen op de kaart van dezelfde kleur die één hoger is (schoppen op schoppen). Op die hogere mag niets liggen.
        } Tik op { CARD($card) } in kolom 2 om die op { CARD($target) } te leggen, of sleep de kaart erheen.
    .block = Ook een kaart midden in een kolom kun je verplaatsen. Alles wat erop ligt, gaat mee. Tik op { CARD($card) } in kolom 7 om die op { CARD($target) } te leggen.
    .space =
        { $space ->
            [any-card] Elke kaart mag naar een lege kolom.
           *[king] Alleen een heer (K) mag naar een lege kolom.
        } Tik op { CARD($card) } om die in kolom 2 te leggen.
    .fold = Kaarten die al op volgorde liggen, zoals { CARD("QH") } tot en met { CARD("9H") }, worden ingeschoven tot één donkerdere strook.
    .reserve = Het dichte stapeltje boven in de hoek is de reserve. Tik erop. Eén keer per partij leg je daarmee een kaart op elk van de eerste drie kolommen.
    .spare = De twee kaarten boven in de hoek zijn de reserve. Speel ze wanneer ze passen. Tik op { CARD($card) } om die op { CARD($target) } te leggen.
    .run =
        Tik op { CARD($card) } in kolom 4 om die op { CARD($target) } te leggen. { $suits ->
            [alternating] Een reeks van heer tot aas gaat van tafel, en met vier reeksen win je.
           *[other] Een reeks van heer tot aas in één kleur gaat van tafel, en met vier reeksen win je.
        }
    .trap = Met sommige zetten verlies je. Probeer er maar een: tik op { CARD($card) } in kolom 4 om die op { CARD($target) } te leggen.
    .done = Nu ken je de regels. Met sommige zetten verlies je, dus denk vooruit. Met ‘{ undo }’ kun je elke zet terugnemen.
    .over = Dat was de les. Kies ‘Aan de slag’.
    .undo = In een echte partij kun je dat terugnemen met ‘{ undo }’.
    .other-move = Die zet mag ook. Doe nu eerst de gemarkeerde zet.
    .skip = Overslaan
    .start-playing = Aan de slag


## The guide

guide = Speluitleg
    .rules = Regels
    .method = Methode
    .relatives = Verwant
guide-goal = Het doel
    .text =
        { $suits ->
            [alternating] Maak aflopende reeksen van heer (K) tot aas, om en om rood en zwart. Een complete reeks gaat vanzelf van tafel, en met vier reeksen win je.
           *[other] Maak aflopende reeksen van heer (K) tot aas, elk in één kleur (schoppen op schoppen). Een complete reeks gaat vanzelf van tafel, en met vier reeksen win je.
        }
guide-moving = Kaarten verplaatsen
    .text =
        { $suits ->
            [alternating] Je kunt elke open kaart aantikken of slepen, hoe diep hij ook ligt. Alle kaarten die erop liggen, gaan mee. De kaart die je verplaatst, past op een kaart die één hoger is en aan het eind van een andere kolom ligt, rood op zwart of zwart op rood. Kan hij op meer kaarten, dan kiest het programma bij een tik de meest logische of vraagt het welke je wilt. Als je sleept, kies je altijd zelf.
            [four] Je kunt elke open kaart aantikken of slepen, hoe diep hij ook ligt. Alle kaarten die erop liggen, gaan mee. De kaart die je verplaatst, past op de kaart van dezelfde kleur die één hoger is (schoppen op schoppen, harten op harten), als die aan het eind van een andere kolom ligt. Houd een kaart ingedrukt om te zien waar die hogere kaart is.
           *[other] Je kunt elke open kaart aantikken of slepen, hoe diep hij ook ligt. Alle kaarten die erop liggen, gaan mee. De kaart die je verplaatst, past op een kaart van dezelfde kleur (schoppen op schoppen) die één hoger is en aan het eind van een andere kolom ligt. Kan hij op meer kaarten, dan kiest het programma bij een tik de meest logische of vraagt het welke je wilt. Als je sleept, kies je altijd zelf.
        }
guide-losing = Wanneer je verliest
    .text =
        { $reserve ->
            [face-up] Je zit vast als je geen kaart meer kunt verplaatsen.
           *[dealt] Je zit vast als de reserve leeg is en je geen kaart meer kunt verplaatsen.
        } Op een aas past niets, en je kunt een kaart nooit binnen dezelfde kolom verplaatsen. ‘{ undo }’ mag je zo vaak gebruiken als je wilt.
guide-spaces = Lege kolommen
    .text =
        { $space ->
            [any-card] Elke open kaart mag naar een lege kolom, met alles wat erop ligt, ook als hij al op volgorde ligt. Met een tik gaat een kaart zo mogelijk naar de kaart die één hoger is, en anders naar een lege kolom. Sleep hem om zelf te kiezen.
           *[king] Alleen een heer mag naar een lege kolom, met alles wat erop ligt.
        }
guide-reserve = De reserve
    .text =
        { $reserve ->
            [face-up] De reserve ligt open. Speel de kaarten één voor één, wanneer ze passen. Je kunt er niets op leggen.
           *[dealt] Je deelt de reserve één keer uit, wanneer je maar wilt: op elk van de eerste drie kolommen komt dan een kaart. Met echte kaarten mag je dat niet terugnemen, maar hier kan het met ‘{ undo }’.
        }
guide-winnable = Wie alle kaarten kent, kan { $percent }% van alle spellen in de variant ‘{ $rules }’ winnen. ‘{ new-deal }’ kiest er altijd een dat te winnen is, tenzij je dat verandert bij ‘{ settings }’.
guide-method =
    { $reserve ->
        [face-up] Bekijk al je mogelijke zetten.
       *[dealt] Bekijk al je mogelijke zetten, en tel het uitdelen van de reserve ook als zet.
    } Houd de zetten over die het best bij de eerste vuistregel passen. Houd daarvan de zetten over die het best bij de tweede passen, enzovoort. Doe dan een van de zetten die over zijn.
    .try = Probeer het
    .wins = Van alle spellen in de variant ‘{ $rules }’ win je met willekeurige zetten { $random }% en met deze methode { $method }%. Onze beste computerspeler wint { $best }%, zonder te spieken.
guide-chain = Ketens
    .text = Een zet kan een kaart vrijmaken waar een andere op kan. Die tweede zet kan een derde mogelijk maken, enzovoort. Zulke zetten vormen een keten. Draai je aan het eind daarvan een kaart om, dan ‘leidt’ de eerste zet al tot het omdraaien van een kaart. Hier kun je de drie omrande kaarten na elkaar verplaatsen.
guide-cousins = Tussen Spider en Yukon
    .text = Net als bij Spider win je bij Schorpioen met reeksen. Net als bij Yukon mag je elke kaart verplaatsen, met alles wat erop ligt.
    .rates = Hoe moeilijk Spider is, hangt af van het aantal kleuren. Vaak genoemde winstpercentages, die we niet zelf hebben gemeten, zijn ongeveer 33% voor Spider met één kleur, 5% voor Spider met vier kleuren en 25% voor Yukon.
cousins-game = Patience
    .scorpion = Schorpioen
    .spider = Spider
    .yukon = Yukon
cousins-decks = Pakken kaarten
    .scorpion = één
    .spider = twee
    .yukon = één
cousins-columns = Kolommen
    .scorpion = zeven
    .spider = tien
    .yukon = zeven
cousins-builds = Aanleggen
    .scorpion = op dezelfde kleur (schoppen op schoppen)
    .spider = op elke kleur
    .yukon = om en om rood en zwart
cousins-moves = Verplaatsen
    .scorpion = elke open kaart, met alles erop
    .spider = alleen kaarten op volgorde, van één kleur
    .yukon = elke open kaart, met alles erop
cousins-won = Winnen
    .scorpion = met vier reeksen, elk van één kleur
    .spider = met acht reeksen, elk van één kleur
    .yukon = met vier stapels, opgebouwd vanaf de azen
