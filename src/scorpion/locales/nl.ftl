### Dutch. Machine-made, and not yet checked by native speakers.
### en.ftl has the comments for translators.
###
### The player is "je". Terms: Scorpion Patience; klaveren, ruiten, harten, schoppen (suit: kleur); aas,
### boer, vrouw, heer; column: kolom; empty column: lege kolom; reserve: reserve; run: reeks; a deal:
### spel; a game as played: potje; to deal: uitdelen (delen is to share); face up, down: open, dicht;
### undo: Ongedaan; hint: Hint; Review: Analyse; skill: inzicht; record of a game: spelverslag.
### Habit: gewoonte; chain: ketting; the method: de methode; rating: speelsterkte.


language-name = Nederlands
language-direction = ltr


## Cards, lists and games

card = { CARD($card) }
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
    .one =
        { $suit ->
            [C] klaver
            [D] ruit
            [H] hart
           *[S] schop
        }
both = { $first } en { $second }
either = { $first } of { $second }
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
        [position] Je eigen stelling
       *[deal] Spel { $deal }
    }
    .inline =
        { $kind ->
            [daily] dagspel { $day }
            [position] je eigen stelling
           *[deal] spel { $deal }
        }
    .graded = { game-name } · { grade-name }
move-name =
    { $way ->
        [reserve] de reserve
        [column] { CARD($card) } naar kolom { $column }
       *[card] { CARD($card) }
    }
    .button =
        { $way ->
            [reserve] Reserve
           *[other] { move-name }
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
    .summary = Alle kaarten in de kolommen liggen open, dus je kunt alles vooruit plannen.
    .layout = { layout-seven-columns }
rules-classic = Klassiek
    .summary = Twaalf kaarten liggen in het begin dicht. Dat is moeilijker en vraagt wat geluk.
    .layout = { layout-seven-columns } In kolom 1 tot en met 4 liggen de achterste drie kaarten dicht. Ze worden omgedraaid zodra er niets meer op ligt.
rules-scorpion-ii = Scorpion II
    .summary = Zoals Klassiek, maar met slechts negen dichte kaarten.
    .layout = { layout-seven-columns } In kolom 1 tot en met 3 liggen de achterste drie kaarten dicht. Ze worden omgedraaid zodra er niets meer op ligt.
rules-wasp = Wesp
    .summary = Zoals Klassiek, maar elke kaart mag naar een lege kolom.
    .layout = { rules-classic.layout }
rules-three-blind-mice = Blinde muizen
    .summary = Tien korte kolommen, negen dichte kaarten en twee reservekaarten die je speelt wanneer je wilt.
    .layout = Eén pak kaarten wordt verdeeld over tien kolommen van vijf kaarten, en de overige twee kaarten vormen de reserve. In kolom 8 tot en met 10 liggen de achterste drie kaarten dicht. Ze worden omgedraaid zodra er niets meer op ligt.
layout-seven-columns = Eén pak kaarten wordt verdeeld over zeven kolommen van zeven kaarten, en de overige drie kaarten vormen de reserve.
rules-one-suit = Eén kleur
    .summary = Zoals Klassiek, maar met alleen schoppen.
    .layout = Alle kaarten zijn schoppen, en van elke kaart zijn er vier. { layout-of-several-targets }
rules-two-suits = Twee kleuren
    .summary = Zoals Klassiek, maar met alleen schoppen en harten.
    .layout = Alle kaarten zijn schoppen of harten, en van elke kaart zijn er twee. { layout-of-several-targets }
rules-scorpion-tail = Scorpion Tail
    .summary = Zoals Klassiek, maar rood gaat op zwart en zwart op rood.
    .layout = { rules-classic.layout }
layout-of-several-targets = De 52 kaarten worden verdeeld over zeven kolommen van zeven, en de overige drie kaarten vormen de reserve. In kolom 1 tot en met 4 liggen de achterste drie kaarten dicht. Ze worden omgedraaid zodra er niets meer op ligt.


## The page

site-name = Scorpion
site-title = Scorpion Patience
site-description = { $title }: gratis, in alle rust en ook offline te spelen.
needs-script = { $name } heeft JavaScript nodig.
not-started = Het spel is niet gestart. Je hebt bij het eerste bezoek een internetverbinding nodig, en een browser uit 2022 of later.
new-version = Er staat een nieuwe versie klaar.
reload = Vernieuwen
not-saving = Deze browser slaat je potje niet op. Als je de pagina vernieuwt, ben je het kwijt.


## Shared buttons

back = Terug
close = Sluiten
copy = Kopiëren
dismiss = Verbergen
play = Spelen
resume = Hervatten
reopen = Openen
share = Delen
try-again = Nog een keer
why = Waarom?
back-to-game = Naar mijn potje


## Toolbar, counters and menu

toolbar = Spel
undo = Ongedaan
    .nothing = Er is niets om ongedaan te maken.
redo = Vooruit
    .nothing = Er is geen zet om opnieuw te doen.
restart = Herstart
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
can-take = { CARD($follower) } kan erop.
which-column = Naar welke kolom moet { CARD($card) }?
    .before-reserve = { which-column } De reserve komt op kolom 1 tot en met { $last }.
fan-advice = Houd een lange kolom ingedrukt om hem uit te spreiden.
one-tap = Eén tik is genoeg: { CARD($card) } is al verplaatst.
    .offer = Tik je liever eerst op de kaart en dan op de plek?
    .accept = Twee keer tikken
    .where = Twee keer tikken kan ook, zie ‘{ settings }’.


## Why a move is refused

refusal-unseen = Die kaart ligt dicht.
refusal-placed = { CARD($card) } ligt al op { CARD($target) }.
refusal-same-column = { CARD($card) } moet op { CARD($target) }, maar die kaart ligt in dezelfde kolom.
refusal-covered = { CARD($card) } moet op { CARD($target) }, maar die kaart ligt niet vrij.
refusal-target-unseen = { CARD($card) } moet op { CARD($target) }, maar die kaart is nog niet te zien.
refusal-target-spare = { CARD($card) } moet op { CARD($target) }, maar die kaart zit nog in de reserve.
refusal-no-space = Een heer heeft een lege kolom nodig.
refusal-king-on-card = Een heer kan alleen naar een lege kolom.
refusal-not-king = Alleen een heer mag naar een lege kolom.
refusal-on-ace = Op een aas past geen enkele kaart.
refusal-wrong-suit = Verkeerde kleur: { CARD($card) } past alleen op { CARD($target) }.
refusal-wrong-rank = Verkeerde waarde: { CARD($card) } past alleen op { CARD($target) }.
refusal-none-empty = Er is geen lege kolom.
refusal-no-such-column = Die kolom bestaat niet.
refusal-slot = Een reeks wordt vanzelf weggelegd zodra hij van heer tot aas loopt.
refusal-reserve-spare = De kaarten van deze reserve speel je één voor één.
refusal-reserve-spent = De reserve is leeg.
refusal-no-target = { CARD($card) } heeft { $targets } nodig aan het eind van een andere kolom.
refusal-no-other-target = { CARD($card) } ligt al goed, en geen andere kolom eindigt op { $targets }.
refusal-no-fit = { CARD($card) } past alleen op { $targets }.
refusal-own-column = { CARD($card) } ligt al in die kolom.
refusal-names-source = In deze variant geef je bij een zet niet aan uit welke kolom de kaart komt.


## Settings

settings = Instellingen
    .play = Spel
    .display = Weergave
    .controls = Bediening
setting-language = Taal
    .offline = Die taal is nog niet opgehaald. Kies hem opnieuw als je online bent.
setting-deals = Nieuwe spellen
    .note = Behalve bij de laatste keuze krijg je altijd een spel dat te winnen is
    .level = Op mijn speelsterkte
    .winnable = Elk niveau
    .easy = Makkelijk
    .medium = Gemiddeld
    .hard = Moeilijk
    .expert = Expert
    .any = Willekeurig
setting-verdicts = Na elke zet melden of ik nog kan winnen
setting-hints = Hints
    .note = Een winnende hint kijkt onder de dichte kaarten. Een eerlijke ziet alleen wat jij ziet.
    .winning = Winnend
    .fair = Eerlijk
setting-movable = Speelbare kaarten markeren
setting-sound = Geluid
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
    .note = Niet in { rules-scorpion-tail }, waar rood op zwart gaat
setting-large-print = Grote letters
setting-left-handed = Linkshandig
setting-two-taps = Tik op de kaart, dan op de plek
    .note = Geen kaart beweegt voordat jij zegt waarheen
setting-letter-keys = Lettertoetsen
setting-move-buttons = Zetten als knoppen
    .note = Alle mogelijke zetten, onder de kaarten


## Keys

keys = Toetsen
key-arrows = Pijltjes
    .use = Ga van kaart naar kaart. Home en End gaan naar het begin en het eind van de kolom.
key-enter = Enter
    .use = Verplaats de kaart. Moet je een kolom kiezen, typ dan het nummer.
key-shift-enter = Shift+Enter
    .use = Kies zelf de kolom: typ het nummer, of 0 voor 10.
key-card = 8h
    .use = Typ een kaart om ernaartoe te gaan: ad, 10s, kc. De c is klaveren, de d ruiten, de h harten en de s schoppen.
key-undo = Ctrl+Z
    .use = Ongedaan. Ctrl+Shift+Z of Ctrl+Y: Vooruit.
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
game-is-won = Dit potje is gewonnen.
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
    .field = Kaart, zoals 8h of schoppenvrouw
    .columns = Kolommen
where-collected = { CARD($card) } is al weggelegd met een complete reeks.
where-absent = { CARD($card) } zit niet in dit spel.
where-unseen = { CARD($card) } is nog niet te zien.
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
said-aside = Je potje is opzijgelegd.
said-back = Terug in je potje.
said-caught-up = De stand van dit potje is overgenomen uit een ander tabblad.
said-returned = Je bent weer waar je was voor het terugspoelen.
said-jumped = Naar een andere zet van dit potje gegaan.
said-finished = Uitgespeeld.
said-restarted = Terug bij het begin.
said-undone = Ongedaan gemaakt: { NAME($card) } ligt weer in kolom { $column }.
    .spare = Ongedaan gemaakt: { NAME($card) } zit weer in de reserve.
    .reserve = Ongedaan gemaakt: de reserve is terug.
    .restart = Herstart ongedaan gemaakt.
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

choose-deal = Kies of deel een spel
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
no-list-of-deals = De lijst met winbare spellen is niet geladen, dus dit spel is willekeurig gekozen.
    .daily = De lijst met winbare spellen is niet geladen, dus er is geen dagspel.
picker = Kies een variant
    .levels = Scorpion met één, twee of vier kleuren
    .relatives = Verwante spellen
    .button = Variant: { $rules }
    .chosen = { $rules }: { $summary }
    .percent = { $percent }%
    .description = { $summary } { $percent }% is te winnen.
    .note = Elk percentage geeft aan welk deel van alle spellen te winnen is als je alle kaarten kent en foutloos speelt. ‘Nieuw spel’ kiest er altijd een dat te winnen is, tenzij je dat verandert bij ‘Instellingen’.
picker-share = te winnen
daily = Dagspel
    .entry = Dagspel
    .play = Speel het spel van vandaag
    .won = Het spel van vandaag is gewonnen
    .waiting = Het spel van vandaag ligt klaar
calendar =
    .earlier = Vorige maand
    .later = Volgende maand
    .won = { $day }, gewonnen
    .won-late = { $day }, later gewonnen
    .streak = { $rules } · dagserie { $now }, record { $best }
    .trophy = Je hebt alle dagspellen van deze maand gewonnen.
    .key = ★ op de dag zelf gewonnen · ☆ later gewonnen, telt niet mee voor je serie


## Saved games

games = Potjes
    .saved = Opgeslagen
    .none = Nog geen potjes. Elk potje wordt vanaf de eerste zet opgeslagen.
    .damaged = Dat potje is beschadigd en kan niet worden geopend.
    .on-table = op tafel
    .delete = Verwijderen
    .deleted = { game-name } is verwijderd.
    .restore = Terugzetten
    .share = Deel { game-name.inline }
    .back = Terug naar Potjes
    .more = Oudere potjes tonen
    .fork = Bij zet { $number } ({ move-name }) afgesplitst van een andere kopie van dit potje, op { $time }.
    .fork-ahead = Een andere kopie van dit potje ging vanaf hier verder, op { $time }.
game-state =
    { $state ->
        [won] Gewonnen
        [stuck] Vastgelopen
        [unwinnable] Niet te winnen
        [in-play] Bezig
       *[unfinished] Niet afgemaakt
    }
    .looked-at = { game-state }, alleen bekeken
offer-to-resume = Nog niet af: { game-name.inline }, { $rules }, { move-count }
own-game = Tekst of bestand
    .field = Plak een stelling, een spelverslag, een link of een spelnummer
    .play = Speel dit
    .file = Bestand openen
    .problem = Openen is niet gelukt: { $cause }
    .without-server = { $cause } Zonder server leest deze pagina alleen een link, een spelnummer, of een spelverslag of stelling in de vorm waarin ze die zelf opslaat.
save-as-file = Dit potje opslaan als bestand
download-blocked = Is er geen bestand opgeslagen? Dan zijn downloads hier geblokkeerd. Kopieer deze tekst naar { $file }.
copy-deal-link = Link naar dit spel kopiëren
copy-game-link = Link naar deze stand kopiëren
copy-link = Link
    .done = Link gekopieerd.
    .blocked = Kopiëren is hier geblokkeerd. De link is geselecteerd, zodat je hem zelf kunt kopiëren.
copy-text = Tekst
    .done = Tekst gekopieerd.
    .blocked = Kopiëren is hier geblokkeerd. De tekst is geselecteerd, zodat je hem zelf kunt kopiëren.
bad-link = Die link werkt niet: { $cause }
    .saved = { bad-link } Hier is je opgeslagen potje.
    .fresh = { bad-link } Hier is een nieuw spel.


## Why a link, a record or a file cannot be read

problem-other = { $text }.
problem-file-unreadable = het bestand kon niet worden gelezen.
problem-game-too-large = het is groter dan 1 MB.
problem-deal-number = { deal-number-rule }, niet ‘{ $text }’.
problem-rules = de variant moet { $names } zijn.
problem-link-rules = de variant moet { $names } zijn, niet ‘{ $text }’.
problem-link-fragment = een deel van het potje staat achter een #, in ‘{ $text }’.
problem-link-twice = { $field }= staat er twee keer in, als ‘{ $text }’ en als ‘{ $other }’.
problem-link-only-moves = er staan zetten in, maar geen spelnummer.
problem-link-other-text = er staat nog andere tekst in de link.
problem-link-no-deal = er staat geen ?deal= in de link.
problem-too-many-moves = er staan meer dan { $most } zetten in.
problem-no-move = zet { $number }, ‘{ $text }’, is geen zet.
problem-illegal-move = zet { $number }, { $move }, is niet toegestaan.
    .because = { problem-illegal-move } { $reason }
problem-no-start = het potje heeft geen geldig spelnummer en geen geldige stelling.
problem-history = het verloop van het potje is beschadigd.
problem-line = regel { $number }, ‘{ $text }’, wordt niet herkend.
problem-version = het spelverslag heeft versie ‘{ $text }’ in plaats van 1.
problem-deal-and-position = een spelverslag begint met een spelnummer of een stelling, niet met allebei.
problem-columns = een spelverslag heeft een regel ‘deal:’ nodig, of de kolommen ‘1:’ tot en met ‘{ $columns }:’.
problem-no-face-down = de variant { $rules } heeft geen dichte kaarten.
problem-reserve-face-up = in de variant { $rules } ligt de reserve open.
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
problem-file-foreign = het bestand bevat geen statistieken van Scorpion.
problem-file-no-version = het bestand heeft geen geldige versie.
problem-file-newer = het bestand heeft versie { $version } en komt uit een nieuwere Scorpion.
problem-file-no-list =
    { $kind ->
        [result] het bestand heeft geen lijst met resultaten.
        [game] het bestand heeft geen lijst met opgeslagen potjes.
        [puzzle] het bestand heeft geen lijst met puzzels.
       *[mistake] het bestand heeft geen lijst met fouten.
    }
problem-file-result = resultaat { $number } heeft geen geldige waarde voor ‘{ $field }’.
problem-file-resets = de gegevens over gewiste statistieken in het bestand zijn beschadigd.
problem-file-damaged =
    { $kind ->
        [game] opgeslagen potje { $number } is beschadigd.
        [puzzle] puzzel { $number } is beschadigd.
       *[mistake] opgeslagen fout { $number } is beschadigd.
    }
problem-storage-full = de opslag van deze browser is vol of geblokkeerd.
problem-several-moves = zet { $number }, { $move }, kan meerdere zetten betekenen. Schrijf { $moves }.
problem-card-too-often = { CARD($card) } komt meer dan { $copies } keer voor.
problem-card-foreign = { CARD($card) } zit niet in dit spel.


## A win

win = Gewonnen!
    .another = Nog een potje
    .late = Later gewonnen, dus dit telt niet mee voor je dagserie.
    .records = Nieuw record: { $records }
    .theirs = Dit potje is gewonnen
record-name =
    { $record ->
        [time] tijd
        [moves] zetten
       *[streak] serie
    }
streak = Serie
    .shared = { $length } op rij gewonnen.
daily-streak = Dagserie
    .shared = Dagserie: { $length }.
share-win = Deel je zege
    .helped = { $site }, { game-name.inline } ({ $kind-of-deal }): gewonnen in { move-count }, { $time }, met hulp.
    .shown = { $site }, { game-name.inline } ({ $kind-of-deal }): gewonnen in { move-count }, { $time }, met hulp van ‘Doe het voor’.
    .late = Later gewonnen.
    .unhelped = { $site }, { game-name.inline } ({ $kind-of-deal }): gewonnen in { move-count }, { $time }, zonder hulp.
    .skill = Inzicht: { $percent }%. Doe jij het beter?
rival = Je uitdager won dit spel in { $time }, met { move-count }.
    .skill = De score voor inzicht was { $percent }%.
    .help =
        { $help ->
            [none] Dat lukte zonder hulp.
            [shown] Dat lukte met ‘Doe het voor’.
           *[some] Dat lukte met wat hulp.
        }
    .unreadable = Het resultaat in die link is beschadigd, dus je krijgt alleen het spel.
versus = Resultaat
    .you = Jij
    .friend = Je uitdager
    .help = Hulp
    .helped =
        { $help ->
            [none] geen
            [shown] Doe het voor
           *[some] een beetje
        }


## Statistics

statistics = Statistieken
    .none = Nog geen potjes. Doe een zet om te beginnen.
    .played = Gespeeld
    .in-play = { $games } nog bezig
    .won = Gewonnen
    .percent = { $percent }%
    .best = record { $best }
    .records = Records
    .unassisted = Zonder hulp
    .assisted = Met hulp
    .wins = Gewonnen
    .best-time = Beste tijd
    .fewest-moves = Minste zetten
    .recent = Recente potjes
    .help = met { $kinds }
    .replay = Opnieuw
    .action = { $action }: { game-name }
    .note = Een potje telt als verlies zodra je het hebt verlaten, tenzij vaststaat dat het spel niet te winnen is.
    .not-saving = Deze browser slaat geen resultaten op. Exporteer ze om ze te bewaren.
rating = Speelsterkte { $rating }
    .meaning = Je speelsterkte hangt af van je keuzes, niet van geluk. Een potje wordt beoordeeld zodra het voorbij is, en alleen de zetten tellen mee van vóór de eerste keer dat je ‘Ongedaan’ of hulp gebruikte.
    .chart = Je speelsterkte na je laatste potjes, het oudste eerst: { $ratings }.
    .random = Willekeurige zetten { $rating }
    .method = De methode { $rating }
    .best = Beste computerspeler { $rating }
    .habit = Het verwaarlozen van deze gewoonte heeft je de laatste tijd het meest gekost: ‘{ $habit }’.
    .practise = Oefen met puzzels
help-name =
    { $help ->
        [undo] ‘Ongedaan’
        [restart] een herstart
        [hint] een hint
        [verdict] de coach
        [solution] ‘Doe het voor’
        [link] zetten uit een link
       *[other] { $help }
    }
reset = Statistieken wissen
    .since = Geteld sinds het wissen op { $day }.
    .undo = Toch niet wissen
    .done = De telling voor { $rules } begint opnieuw. Je dagsterren blijven.
    .undone = De eerdere potjes { $rules } tellen weer mee.
export = Exporteren
import = Importeren
    .done = Geïmporteerd: { $things }.
    .nothing-new = In dat bestand staat niets nieuws.
    .problem = Er is niets geïmporteerd: { $cause }
    .games =
        { $count ->
            [one] { $count } potje
           *[other] { $count } potjes
        }
    .learning =
        { $count ->
            [one] { $count } puzzel of fout
           *[other] { $count } puzzels en fouten
        }
    .cleared = Potjes die door het wissen niet meetellen in de statistieken: { $count }.
learning = Oefenen
    .solved = Opgeloste puzzels
    .first-go = In één keer
    .mistakes = Je fouten
    .note = Zodra je weet dat een potje verloren is, komt je grootste fout uit dat potje terug als puzzel.


## The coach: hints

hint-sentence = { $hint }.
hint-peeked = { $hint }. Voor deze hint is een dichte kaart bekeken
hint-move =
    { $way ->
        [reserve] Deel de reserve uit
        [column] { CARD($card) } naar kolom { $column }
       *[card] { CARD($card) } op { CARD($target) }
    }
hint-shifts = { hint-move }: zo komt de reserve ergens anders terecht
hint-finishes = { hint-move }: zo maak je de { $suits } compleet
hint-uses-spare = { hint-move }: zo gebruik je een reservekaart
hint-empties = { hint-move }: zo maak je kolom { $source } leeg
hint-turns-up = { hint-move }: zo draai je een kaart om
hint-frees = { hint-move }: zo komt { CARD($first) } vrij voor { CARD($second) }
hint-uncovers = { hint-move }: zo komt { CARD($first) } vrij
hint-leads-to-turn-up = { hint-frees }, zodat je later een kaart kunt omdraaien
hint-leads-to-empty = { hint-frees }, zodat je later een kolom leeg kunt maken
hint-readies = { hint-move }: zo kan de reserve op een aas of in een lege kolom terechtkomen
hint-unburies = { hint-move }: zo haal je { CARD($first) } onder { CARD($second) } vandaan, de kaart waar hij op moet
hint-habit = { $hint }. Gewoonte: ‘{ $habit }’
hint-simple = { move-name.order }.
    .because = { hint-simple } Dit is maar een simpele hint: { $excuse }
hint-finishes-run = { hint-move }: zo maak je een reeks compleet
hint-slides = { hint-move }: zo maak je plaats voor een latere zet


## The coach: verdicts

thinking = Even denken…
no-answer = Geen antwoord: { $excuse }
no-verdict = Geen oordeel: { $excuse }
excuse-turned-off = de coach staat hier uit.
excuse-no-workers = Web Workers zijn hier niet toegestaan.
excuse-no-webassembly = WebAssembly is hier niet toegestaan.
excuse-not-loaded = de coach is niet geladen.
excuse-not-started = de coach is niet gestart.
excuse-broke-down = de coach is uitgevallen.
excuse-too-long = de coach deed er te lang over.
excuse-wrong-line = de zetten die de coach vond, leiden niet tot winst.
can-i-win = Is het nog te winnen?
    .short = Te winnen?
    .aside = Ga terug naar je potje om dat te vragen.
verdict-winnable = Ja, dit potje is nog te winnen.
verdict-unwinnable = Nee, dit potje is niet te winnen.
verdict-never-winnable = Nee, dit potje is niet te winnen. Dat was vanaf het begin al zo.
verdict-undecided = Onbekend: de coach kwam er niet op tijd uit.
verdict-lost-by = Nee. { $finding }
verdict-lost-as-dealt = Het was vanaf het begin al niet te winnen.
unseen-reason = De reden heeft te maken met kaarten die je nog niet hebt gezien.
    .reveal = Laat ze zien
rewind = Spoel terug
    .done = Je staat weer vóór zet { $number }, waar je nog kunt winnen. Met ‘Vooruit’ ga je weer verder.
    .needless = Niet nodig: dit potje is nog te winnen.
    .undecided = De coach vond geen eerdere stelling die te winnen is.
show-me = Doe het voor
    .step = Eén zet
    .unwinnable = Vanaf hier is dit potje niet te winnen.
    .undecided = De coach vond niet op tijd een manier om te winnen.
move-of = Zet { $number } van { $total }


## The coach: knots

knot = Toon wat er vastzit
    .step-through = Stap voor stap
    .page = { $first } t/m { $last } van { $total }:
    .next = Volgende
    .done = Klaar
    .clause = { $clause };
    .last-clause = { $clause }.
    .no-space = Er kan nooit een kolom leeg raken: { $cards } kaarten wachten op elkaar.
    .king = Er kan nooit een kolom leeg raken, dus { CARD($card) } kan nergens heen.
    .ring = { $cards } kaarten wachten op elkaar, dus geen ervan kan als eerste weg.
link-on-target = { CARD($card) } moet op { CARD($other) }, maar dat is een dichte kaart eronder, en die kan dus nooit worden omgedraaid
link-buried = { CARD($card) } moet op { CARD($other) }, maar die kaart ligt onder { $rest }
link-face-down = { CARD($card) } is een dichte kaart onder { CARD($other) }
link-rides = { CARD($card) } moet op { CARD($other) }, maar die kaart blijft erbovenop liggen tot { $rest } wordt verplaatst
link-king = { CARD($card) } heeft een lege kolom of een complete reeks nodig, en door deze kaarten kan geen van beide
link-in-reserve = { CARD($card) } moet op { CARD($other) }, maar die kaart zit nog in de reserve
link-no-space = er kan nooit een kolom leeg raken
link-unreachable = { CARD($card) } kan nooit op { CARD($other) } komen, hoe je de lege kolommen ook gebruikt
link-none-first =
    { $count ->
        [one] { $cards } kan nooit weg, want die kaart blokkeert zelf elke plek waar hij heen kan
       *[other] deze kaarten wachten op elkaar, dus geen ervan kan als eerste weg: { $cards }
    }
link-none-last =
    { $count ->
        [one] { $cards } ligt op een kaart waar verder niets meer op kan
       *[other] welke van deze kaarten je ook als laatste verplaatst, er komt een kaart vrij waar niets meer op kan: { $cards }
    }
link-cards = { $first }, { $second }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] het potje is al gewonnen
        [one] te winnen in { $moves } zet
       *[other] te winnen in { $moves } zetten
    }
reason-searched = alle mogelijkheden zijn onderzocht, en geen enkele wint
reason-budget = de limiet van { $nodes } knopen is bereikt
reason-cancelled = het zoeken is afgebroken


## The coach: why a move lost

cause-none = Er is geen simpele reden: elk vervolg is geprobeerd, en ze verliezen allemaal.
cause-gave-space =
    { $played ->
        [no] Dan zou de lege kolom naar { CARD($other) } gaan.
       *[yes] Zo ging de lege kolom naar { CARD($other) }.
    }
cause-needed-space = { CARD($card) } had die plek eerst nodig.
cause-topped =
    { $played ->
        [no] Dan zou { CARD($card) } onder { CARD($other) } belanden, in plaats van erop.
       *[yes] Zo belandde { CARD($card) } onder { CARD($other) }, in plaats van erop.
    }
cause-topped-later = Dan zou { CARD($card) } later onder { CARD($other) } belanden, in plaats van erop.
cause-move-first = { CARD($card) } had eerst verplaatst moeten worden.
cause-too-soon = Het was te vroeg om uit te delen.
cause-reserve-fills = De reserve zou geen lege kolom overlaten voor { CARD($card) }.
cause-reserve-topped =
    { $played ->
        [no] Door de reserve zou { CARD($card) } onder { CARD($other) } belanden, in plaats van erop.
       *[yes] Door de reserve belandde { CARD($card) } onder { CARD($other) }, in plaats van erop.
    }
cause-reserve-topped-later = Door de reserve zou { CARD($card) } later onder { CARD($other) } belanden, in plaats van erop.
cause-reserve-covered =
    { $played ->
        [no] Uit de reserve zou { CARD($cover) } op { CARD($other) } komen, en daar moet { CARD($card) } op.
       *[yes] Uit de reserve kwam { CARD($cover) } op { CARD($other) }, en daar moet { CARD($card) } op.
    }
cause-changed-landing =
    { $played ->
        [no] Dan zou de reserve ergens anders terechtkomen.
       *[yes] Daardoor komt de reserve nu ergens anders terecht.
    }
cause-landing-fills = Die zou geen lege kolom overlaten voor { CARD($card) }.
cause-landing-tops = Daardoor zou { CARD($card) } onder { CARD($other) } belanden, in plaats van erop.
cause-landing-covers = Die zou { CARD($other) } bedekken, en daar moet { CARD($card) } op.
cause-gave-target =
    { $played ->
        [no] Dan zou de plek op { CARD($other) } naar { CARD($cover) } gaan.
       *[yes] Zo ging de plek op { CARD($other) } naar { CARD($cover) }.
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
        [one] Je hebt gewonnen en onderweg { $traps } valkuil ontweken.
       *[other] Je hebt gewonnen en onderweg { $traps } valkuilen ontweken.
    }
finding-still-winnable = Dit potje is nog te winnen.
finding-never-winnable = Dit potje was vanaf het begin al niet te winnen.
finding-undecided = De coach kon niet bepalen of dit potje nog te winnen is.
finding-lost-sometime = Dit potje is niet meer te winnen, maar de coach kon niet bepalen sinds wanneer.
finding-mistake =
    { $way ->
        [reserve] Zet { $number }, het uitdelen van de reserve, kostte je de winst.
        [column] Zet { $number }, { CARD($card) } naar kolom { $column }, kostte je de winst.
       *[card] Zet { $number }, { CARD($card) }, kostte je de winst.
    }
finding-bad-luck = Voor zover je kon zien, was zet { $number }, { move-name }, geen fout, maar door de dichte kaarten kostte die je toch de winst.
finding-would-keep = Zo had je nog kunnen winnen:
review = Analyse
    .move = Zet { $number }, { move-name }.
    .winnable = Het is nog te winnen.
    .unwinnable = Het is niet te winnen.
    .undecided = De coach kon niet bepalen of het te winnen is.
    .already-lost = Het potje was al verloren, maar dat kon je niet zien.
    .hidden = Wat lag dicht?
    .why-lost = Waarom verlies?
    .winning = Winstzetten
    .these-keep = Hiermee kun je nog winnen: { $moves }.
    .hindsight = Dat kon alleen iemand weten die de dichte kaarten kende.
    .trap = Hier had een verkeerde zet je de winst gekost: { $moves }. Probeer maar, dan zie je waarom.
    .and-more = { $moves } en nog { $others }
    .losing-move = Fatale zet
    .why-not = Waarom niet?
    .next-trap = Volgende valkuil
    .first-trap = Eerste valkuil
    .next-mistake = Volgende fout
    .first-mistake = Eerste fout
    .settles-nothing = Dat kun je weer terugleggen, dus het kost niets. Probeer de volgende zet.
that-loses = Dat kost je de winst.
review-keeps = Ja, zo kun je nog winnen.
    .offer = Met de zetten die je in de analyse probeerde, kun je nog winnen.
    .keep = Hier verder spelen
review-wins = Gewonnen! Met die zetten speel je het uit.
    .offer = Je hebt in de analyse een manier gevonden om te winnen. Die mag tellen, als winst met hulp.
    .keep = Winst bewaren
timeline = Tijdlijn
    .end = Na de laatste zet
    .previous = Vorige zet
    .next = Volgende zet


## The coach: skill and luck

skill = Inzicht
    .percent = { $percent }%
    .figure = Inzicht { $percent }%
    .meaning = Inzicht is het deel van je kansen dat je hebt behouden. Geluk is het aantal punten dat je winkans steeg of daalde toen er dichte kaarten werden omgedraaid. De grafiek toont die kans voor iemand die goed speelt en niet spiekt.
luck =
    { $size ->
        [one] Geluk { $points } punt
       *[other] Geluk { $points } punten
    }
odds = Op basis van wat er te zien was, lag de winkans op { $percent }%.
    .mistake = Daardoor zakte je winkans van { $before }% naar { $after }%.
    .better = Een betere zet was { move-name }.
    .hinted = Deze zet kreeg je van de coach, die de dichte kaarten kende.
    .slip = Een kleine misser, van { $before }% naar { $after }%, die niet meetelt voor Inzicht.
    .swing = Door wat er tevoorschijn kwam, ging je winkans van { $before }% naar { $after }%.
trial-best = Ja. Voor zover je kunt zien, is er geen betere zet.
trial-sound = Voor zover je kunt zien, is dat geen fout.
trial-mistake = Daardoor zakt je winkans van { $before }% naar { $after }%.
compare = Vergelijken
    .move = { $percent }% met { move-name }
    .all = Doe een zet om hem uit te proberen. Je winkans is { $moves }.
    .idle = Deze zetten kun je terugleggen en kosten niets: { $moves }.
story-won =
    { $worst ->
        [0] Je hebt gewonnen, zonder duidelijke fouten.
       *[other] Je hebt gewonnen, maar bij zet { $worst } nam je een onnodig risico.
    }
story-so-far =
    { $worst ->
        [0] Je hebt tot nu toe geen duidelijke fout gemaakt.
       *[other] Je zwakste keuze tot nu toe was zet { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] Het lag aan de kaarten: niemand had dit potje kunnen winnen.
       *[other] Niemand had dit potje kunnen winnen, maar voor zover je kon zien, was zet { $worst } een fout.
    }
story-bad-luck =
    { $worst ->
        [0] Je verloor dit potje bij zet { $lost } door de dichte kaarten. Je hebt geen duidelijke fout gemaakt.
       *[other]
            { $focus ->
                [0] Je verloor dit potje bij zet { $lost } door de dichte kaarten, en zet { $worst } was bovendien een fout.
               *[other]
                    { $same ->
                        [1] Zet { $focus } was je grootste fout, en bij zet { $lost } deden de dichte kaarten de rest.
                       *[other] Zet { $focus } was een fout, en zet { $worst } een nog grotere. Daartussen verloor je het potje door de dichte kaarten.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] Je verloor dit potje door een fout bij zet { $lost }.
       *[other] Je verloor dit potje door een fout bij zet { $lost }, maar zet { $focus } had je meer gekost.
    }


## The coach: why a move was a mistake

why-move =
    { $way ->
        [reserve] Als je de reserve uitdeelt
       *[other] Als je { move-name } verplaatst
    }
why-none = { why-move }, is dat niet zo.
why-no-reason = Er is geen simpele reden: het verschil blijkt pas veel zetten later.
why-turns-up = { why-move }, draai je een kaart om.
why-leads-to-turn-up = { why-move }, komt { CARD($first) } vrij voor { CARD($second) }, zodat je later een kaart kunt omdraaien.
why-empties = { why-move }, maak je een kolom leeg.
why-leads-to-empty = { why-move }, komt { CARD($first) } vrij voor { CARD($second) }, zodat je later een kolom leeg kunt maken.
why-readies = { why-move }, kan de reserve op een aas of in een lege kolom terechtkomen.
why-unburies = { why-move }, haal je { CARD($first) } onder { CARD($second) } vandaan, de kaart waar hij op moet.
why-frees = { why-move }, komt { CARD($first) } vrij voor { CARD($second) }.
why-shows-reserve = Als je de reserve uitdeelt, zie je nog drie kaarten voordat je kiest.
why-wastes-space = { why-move }, kost dat je een lege kolom, en het leidt niet tot een andere lege kolom of tot het omdraaien van een kaart.
why-takes-kings-space = { why-move }, vul je je enige lege kolom, terwijl er nog een heer dicht ligt.
why-takes-last-space = { why-move }, vul je je enige lege kolom.
why-takes-space = { why-move }, kost dat je een lege kolom.
why-covers = Als je de reserve uitdeelt, bedek je { CARD($first) }, en daar moet { CARD($second) } op.
why-deals = Als je de reserve uitdeelt, kun je die niet meer voor later bewaren.
why-unreadies = { why-move }, verlies je een aas of een lege kolom als plek voor de reserve.
why-buries = { why-move }, belandt { CARD($first) } onder { CARD($second) }, in plaats van erop.
why-takes-target = { why-move }, bedek je { CARD($first) }, en daar moet misschien een dichte kaart op.
why-piles = { why-move }, stapel je nog meer kaarten op dichte kaarten.
why-turns-up-in =
    { $moves ->
        [1] { why-move }, draai je meteen een kaart om.
       *[other] { why-move }, kost het { move-count } om een kaart om te draaien.
    }
why-chain =
    { $moves ->
        [1] { why-move }, is er geen vervolgzet in zicht.
       *[other] { why-move }, begin je een ketting van { move-count }, waarin elke zet de volgende mogelijk maakt.
    }


## The method

habit = Gewoonte: ‘{ $habit }’.
habit-lead-somewhere = Doe zetten die ergens toe leiden
    .rule =
        { $hidden ->
            [no] Kies een zet die een kolom leegmaakt, of die een kaart vrijmaakt waar een andere op kan.
           *[yes] Kies een zet waarvan de ketting een kaart omdraait, of anders een zet die een kolom leegmaakt of een kaart vrijmaakt waar een andere op kan.
        }
habit-open-up = Breek het spel open
    .rule = Kies een zet waarvan de ketting een kaart omdraait of een kolom leegmaakt.
habit-turn-up = Draai snel kaarten om
    .rule = Kies de zet waarvan de ketting in de minste zetten een kaart omdraait.
habit-keep-unburied = Begraaf geen kaarten
    .rule = Stapel op een kaart liever niet juist de kaart waar hij zelf op moet, en haal zo’n stapel weg als dat kan.
habit-keep-spaces = Wees zuinig met lege kolommen
    .rule =
        { $hidden ->
            [no] Vul een lege kolom alleen als de ketting van die zet een kolom leegmaakt.
           *[yes] Vul een lege kolom alleen als de ketting van die zet een kaart omdraait of een kolom leegmaakt.
        }
habit-save-targets = Houd plek vrij voor dichte kaarten
    .rule = Bedek geen kaart waar een kaart op past die je nog niet hebt gezien.
habit-long-chain = Kies lange kettingen
    .rule = Kies de zet met de langste ketting, al hoef je niet verder te tellen dan vijf zetten.
habit-hold-reserve = Bereid je voor op de reserve
    .rule = Wacht met het uitdelen van de reserve, en probeer te zorgen dat kolom 1 tot en met 3 leeg zijn of op een aas eindigen.


## Puzzles

puzzles = Puzzels
    .not-loaded = Sorry, een deel van het spel is niet geladen. Vernieuw de pagina.
puzzle = Puzzel { $number } · { grade-name }
    .own = Je eigen fout
    .lose = Met welke zet verlies je? Doe die zet. Met elke andere kun je nog winnen.
    .win = Win vanaf hier.
    .best = Zoek de beste zet.
    .mistake = Hier heb je een fout gemaakt. Zoek een betere zet.
    .not-best = Nee, er is een betere zet dan { move-name }.
    .shown-best = De beste zet is { move-name }.
    .settles-nothing = Die kaart kun je meteen weer terugleggen, dus kies een andere zet.
    .played = In je potje koos je voor { move-name }.
    .next = Volgende puzzel
    .show-answer = Toon het antwoord
    .play-marked = Doe de gemarkeerde zet.
    .solved = Opgelost.
    .followed = Zo moet het.
    .trap = De valkuil was { move-name }.
    .see-trap = Bekijk de valkuil
    .hint = Kijk eens naar { move-name }. Wat zou die zet blokkeren?
    .found-loser = Opgelost: met { move-name } verlies je.
    .shown-loser = De zet waarmee je verliest, is { move-name }.
    .keeps = Nee, met { move-name } kun je nog winnen, dus die zet wordt teruggedraaid.
    .go-on = Goed zo. Speel door tot je wint.
    .share = Deel deze puzzel
    .shared = { $site }, puzzel { $number }:


## The lesson

welcome =
    { $suits ->
        [alternating] Doel: leg reeksen van heer tot aas, om en om rood en zwart.
       *[other] Doel: leg elke kleur op volgorde, van heer tot aas.
    }
    .face-down = Dichte kaarten
    .lesson = Les van één minuut
lesson = Les
    .step = { $number }/{ $total } · { $words }
    .target =
        { $suits ->
            [alternating] Een kaart past alleen op een vrije kaart die één hoger is, rood op zwart of zwart op rood.
           *[other] Een kaart past alleen op een vrije kaart die één hoger is, in dezelfde kleur (schoppen op schoppen).
        } Tik op { CARD($card) } in kolom 2 om die op { CARD($target) } te leggen, of sleep de kaart erheen.
    .block = Ook een kaart midden in een kolom kun je verplaatsen. Alles wat erop ligt, gaat mee. Tik op { CARD($card) } in kolom 7 om die op { CARD($target) } te leggen.
    .space =
        { $space ->
            [any-card] Elke kaart mag naar een lege kolom.
           *[king] Alleen een heer (K) mag naar een lege kolom.
        } Tik op { CARD($card) } om die in kolom 2 te leggen.
    .fold = Een donkere strook, zoals Q–{ CARD("9H") }, staat voor kaarten die al op volgorde liggen.
    .reserve = Het dichte stapeltje in de bovenhoek is de reserve. Tik erop. Eén keer per potje leg je daarmee een kaart op elk van de eerste drie kolommen.
    .spare = De twee kaarten boven in de hoek zijn de reserve. Speel ze wanneer ze passen. Tik op { CARD($card) } om die op { CARD($target) } te leggen.
    .run =
        Tik op { CARD($card) } in kolom 4 om die op { CARD($target) } te leggen. { $suits ->
            [alternating] Een reeks van heer tot aas gaat van tafel, en met vier reeksen win je.
           *[other] Een reeks van heer tot aas in één kleur gaat van tafel, en met vier reeksen win je.
        }
    .trap = Met sommige zetten verlies je. Probeer er maar een: tik op { CARD($card) } in kolom 4 om die op { CARD($target) } te leggen.
    .done = Nu ken je de regels. Met sommige zetten verlies je, dus denk vooruit. Met ‘Ongedaan’ neem je elke zet terug.
    .over = Dat was de les. Kies ‘Aan de slag’.
    .undo = In een echt potje neem je zo’n zet terug met ‘Ongedaan’.
    .other-move = Die zet mag ook. Doe nu eerst de gemarkeerde zet.
    .skip = Overslaan
    .start-playing = Aan de slag


## The guide

guide = Speluitleg
    .rules = Regels
    .method = Methode
    .relatives = Familie
guide-goal = Het doel
    .text =
        { $suits ->
            [alternating] Maak aflopende reeksen van heer (K) tot aas, om en om rood en zwart. Een complete reeks gaat vanzelf van tafel, en met vier reeksen win je.
           *[other] Maak aflopende reeksen van heer (K) tot aas, elk in één kleur. Een complete reeks gaat vanzelf van tafel, en met vier reeksen win je.
        }
guide-moving = Kaarten verplaatsen
    .text =
        { $suits ->
            [alternating] Je kunt elke open kaart aantikken of slepen, hoe diep hij ook ligt. Alle kaarten die erop liggen, gaan mee. Hij past op een kaart die één hoger is en aan het eind van een andere kolom ligt, rood op zwart of zwart op rood. Tik je op een kaart die op meerdere plekken past, dan kiest het spel de verstandigste of vraagt het welke je wilt. Als je sleept, kies je altijd zelf.
            [four] Je kunt elke open kaart aantikken of slepen, hoe diep hij ook ligt. Alle kaarten die erop liggen, gaan mee. Hij past op de kaart van dezelfde kleur die één hoger is, als die aan het eind van een andere kolom ligt. Houd een kaart ingedrukt om te zien waar die hogere kaart is.
           *[other] Je kunt elke open kaart aantikken of slepen, hoe diep hij ook ligt. Alle kaarten die erop liggen, gaan mee. Hij past op een kaart van dezelfde kleur die één hoger is en aan het eind van een andere kolom ligt. Tik je op een kaart die op meerdere plekken past, dan kiest het spel de verstandigste of vraagt het welke je wilt. Als je sleept, kies je altijd zelf.
        }
guide-losing = Wanneer je verliest
    .text =
        { $reserve ->
            [face-up] Je zit vast als je geen kaart meer kunt verplaatsen.
           *[dealt] Je zit vast als de reserve leeg is en je geen kaart meer kunt verplaatsen.
        } Op een aas past niets, en een kaart kan nooit op een kaart in zijn eigen kolom. ‘Ongedaan’ mag je zo vaak gebruiken als je wilt.
guide-spaces = Lege kolommen
    .text =
        { $space ->
            [any-card] Elke open kaart mag naar een lege kolom, met alles wat erop ligt, ook als hij al op volgorde ligt. Met een tik gaat een kaart zo mogelijk naar de kaart die één hoger is, en anders naar een lege kolom. Sleep hem om zelf te kiezen.
           *[king] Alleen een heer mag naar een lege kolom, met alles wat erop ligt.
        }
guide-reserve = De reserve
    .text =
        { $reserve ->
            [face-up] Die ligt open en wordt nooit uitgedeeld. Je speelt de kaarten één voor één, net als andere kaarten, en je kunt er niets op leggen.
           *[dealt] Je deelt hem één keer uit, wanneer je maar wilt: op elk van de eerste drie kolommen komt dan een kaart. Met echte kaarten mag je dat niet terugnemen, maar hier kan het met ‘Ongedaan’.
        }
guide-winnable = Als je alle kaarten kent, is bij { $rules } { $percent }% van de spellen te winnen.
guide-method =
    { $reserve ->
        [face-up] Bekijk al je mogelijke zetten.
       *[dealt] Bekijk al je mogelijke zetten, en tel het uitdelen van de reserve ook als zet.
    } Loop deze gewoonten op volgorde af: bij elke gewoonte houd je alleen de zetten over die er het best bij passen. Doe daarna een van de zetten die over zijn.
    .try = Probeer het
    .wins = Van alle spellen bij { $rules } win je met willekeurige zetten { $random }% en met deze methode { $method }%. Onze beste computerspeler wint { $best }%, zonder te spieken.
guide-chain = Kettingen
    .text = Een zet kan een kaart vrijmaken waar een andere op kan. Die tweede zet kan een derde mogelijk maken, enzovoort. De ketting van een zet is die zet zelf, met alles wat hij in gang zet. Hier kun je de drie omrande kaarten na elkaar verplaatsen.
guide-cousins = Tussen Spider en Yukon
    .text = Scorpion win je met reeksen, net als Spider, en je verplaatst elke kaart met alles wat erop ligt, net als bij Yukon.
    .rates = Hoe moeilijk Spider is, hangt af van het aantal kleuren. Vaak genoemde winstpercentages, die we niet zelf hebben gemeten, zijn ongeveer 33% voor Spider met één kleur, 5% voor Spider met vier kleuren en 25% voor Yukon.
cousins-game = Spel
    .scorpion = Scorpion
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
    .scorpion = op dezelfde kleur
    .spider = op elke kleur
    .yukon = om en om rood en zwart
cousins-moves = Verplaatsen
    .scorpion = elke open kaart, met alles erop
    .spider = alleen kaarten op volgorde, van één kleur
    .yukon = elke open kaart, met alles erop
cousins-won = Winnen
    .scorpion = met vier reeksen van één kleur
    .spider = met acht reeksen van één kleur
    .yukon = met vier stapels, opgebouwd vanaf de azen
