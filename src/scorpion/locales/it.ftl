### Italian. Machine-made, and not yet checked by native speakers.
### en.ftl has the comments for translators.
###
### Terms: Solitario Scorpione; seme (suit): fiori, quadri, cuori, picche; Asso, Jack, Donna, Re;
### colonna (vuota); riserva; scala (run); smazzata (a deal); distribuire (to deal);
### sfida del giorno (daily deal); serie (streak); serie di sfide (daily streak); partita (game);
### mossa (move); scoperta, coperta (face up, face down: never "coperta" for a card under others);
### trappola (trap); Annulla (Undo); Ripeti (Redo); Ricomincia (Restart); Riavvolgi (Rewind);
### Indizio (Hint); Mostrami (Show me); sbirciare (peek); variante (rules); Analisi (Review);
### rompicapo (puzzle); abilità (skill); abitudine (habit); catena (chain); metodo; punteggio (rating).
### The player is "tu". No article stands before a variable number or date (il 7%, but l’8%).
### In a sentence a card takes its article, by one of these cases: il, Il, sul, al, dal.
### move-name may be an infinitive or a pair of cards, so it mostly follows a colon.

language-name = Italiano
language-direction = ltr


## Cards, lists and games

card = { CARD($card, case: "il") }
card-sign =
    { $case ->
        [il] { $rank ->
            [A] l’{ $face }
            [8] l’{ $face }
            [Q] la { $face }
           *[other] il { $face }
        }
        [Il] { $rank ->
            [A] L’{ $face }
            [8] L’{ $face }
            [Q] La { $face }
           *[other] Il { $face }
        }
        [sul] { $rank ->
            [A] sull’{ $face }
            [8] sull’{ $face }
            [Q] sulla { $face }
           *[other] sul { $face }
        }
        [al] { $rank ->
            [A] all’{ $face }
            [8] all’{ $face }
            [Q] alla { $face }
           *[other] al { $face }
        }
        [dal] { $rank ->
            [A] dall’{ $face }
            [8] dall’{ $face }
            [Q] dalla { $face }
           *[other] dal { $face }
        }
       *[undefined] { $face }
    }
card-name =
    { $case ->
        [il] { $rank ->
            [A] l’{ rank-name }
            [8] l’{ rank-name }
            [Q] la { rank-name }
           *[other] il { rank-name }
        }
        [Il] { $rank ->
            [A] L’{ rank-name }
            [8] L’{ rank-name }
            [Q] La { rank-name }
           *[other] Il { rank-name }
        }
        [sul] { $rank ->
            [A] sull’{ rank-name }
            [8] sull’{ rank-name }
            [Q] sulla { rank-name }
           *[other] sul { rank-name }
        }
        [al] { $rank ->
            [A] all’{ rank-name }
            [8] all’{ rank-name }
            [Q] alla { rank-name }
           *[other] al { rank-name }
        }
        [dal] { $rank ->
            [A] dall’{ rank-name }
            [8] dall’{ rank-name }
            [Q] dalla { rank-name }
           *[other] dal { rank-name }
        }
       *[undefined] { rank-name }
    } di { suit-name }
rank-name =
    { $rank ->
        [A] Asso
        [T] 10
        [J] Jack
        [Q] Donna
        [K] Re
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] fiori
        [D] quadri
        [H] cuori
       *[S] picche
    }
card-words =
    .ranks = uno/1, due, tre, quattro, cinque, sei, sette, otto, nove, dieci, fante/gobbo, regina/dama, re/kappa
    .suits = fiore/bastoni, quadro/denari/ori/mattoni, cuore/coppe, picca/spade
    .between = di/il/la/l’
both = { $first } e { $second }
either = { $first } o { $second }
list-comma = { $first }, { $second }
move-count =
    { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
card-count =
    { $cards ->
        [one] { $cards } carta
       *[other] { $cards } carte
    }
grade-name =
    { $grade ->
        [easy] facile
        [medium] medio
        [expert] esperto
       *[hard] difficile
    }
game-name =
    { $kind ->
        [daily] Sfida del giorno { $day }
        [position] La tua posizione
       *[deal] Smazzata { $deal }
    }
    .inline =
        { $kind ->
            [daily] la sfida del giorno { $day }
            [position] una posizione personalizzata
           *[deal] la smazzata { $deal }
        }
    .graded = { game-name } · { grade-name }
move-name =
    { $way ->
        [reserve] distribuire la riserva
        [column] { CARD($card, case: "il") } in colonna { $column }
       *[card] { CARD($card, case: "il") } { CARD($target, case: "sul") }
    }
    .button =
        { $way ->
            [reserve] Riserva
            [column] { move-name }
           *[card] { CARD($card) }
        }
    .order =
        { $way ->
            [reserve] Distribuisci la riserva
            [column] Metti { CARD($card, case: "il") } in colonna { $column }
           *[card] Metti { CARD($card, case: "il") } { CARD($target, case: "sul") }
        }
card-in-column =
    { $column ->
        [0] { $face } (nella riserva)
       *[other] { $face } (colonna { $column })
    }
    .nth =
        { $nth ->
            [0] { $face } (carta coperta in colonna { $column })
            [1] { $face } (prima copia in colonna { $column })
            [2] { $face } (seconda copia in colonna { $column })
            [3] { $face } (terza copia in colonna { $column })
           *[4] { $face } (quarta copia in colonna { $column })
        }


## The rule sets

rules-open = Scoperto
    .summary = Nelle colonne tutte le carte sono scoperte, così puoi pianificare ogni mossa.
    .layout = { layout-seven-columns }
rules-classic = Classico
    .summary = Si parte con dodici carte coperte. È più difficile, e ci vuole un po’ di fortuna.
    .layout = { layout-seven-columns } Nelle colonne da 1 a 4, le prime tre carte sono coperte. Ognuna si gira appena non ha più nulla sopra.
rules-scorpion-ii = Scorpione II
    .summary = Come il Classico, ma con solo nove carte coperte.
    .layout = { layout-seven-columns } Nelle colonne da 1 a 3, le prime tre carte sono coperte. Ognuna si gira appena non ha più nulla sopra.
rules-wasp = Vespa
    .summary = Come il Classico, ma in una colonna vuota può andare qualsiasi carta.
    .layout = { rules-classic.layout }
rules-three-blind-mice = Tre topini
    .summary = Dieci colonne corte, nove carte coperte e due di riserva, da giocare quando vuoi.
    .layout = Si dispone un mazzo in dieci colonne da cinque carte; le due carte che avanzano formano la riserva. Nelle colonne da 8 a 10, le prime tre carte sono coperte. Ognuna si gira appena non ha più nulla sopra.
layout-seven-columns = Si dispone un mazzo in sette colonne da sette carte; le tre carte che avanzano formano la riserva.
rules-one-suit = Un seme
    .summary = Come il Classico, ma tutte le carte sono di picche.
    .layout = Le carte sono tutte di picche, ognuna in quattro copie. { layout-of-several-targets }
rules-two-suits = Due semi
    .summary = Come il Classico, ma solo con picche e cuori.
    .layout = Le carte sono tutte di picche o di cuori, ognuna in due copie. { layout-of-several-targets }
rules-scorpion-tail = Pungiglione
    .summary = Come il Classico, ma il rosso va sul nero e il nero sul rosso.
    .layout = { rules-classic.layout }
layout-of-several-targets = Le 52 carte si dispongono in sette colonne da sette; le tre carte che avanzano formano la riserva. Nelle colonne da 1 a 4, le prime tre carte sono coperte. Ognuna si gira appena non ha più nulla sopra.


## The page

site-name = Scorpione
site-title = Solitario Scorpione
site-description = { $title }: gratis, senza distrazioni e anche offline.
needs-script = { $name } ha bisogno di JavaScript.
not-started = Il gioco non si è avviato. Servono una connessione attiva alla prima visita e un browser del 2022 o più recente.
from-disk = Questa pagina funziona solo su un sito web. Per giocare su questo computer ti serve il gioco in un unico file. Chi ti ha dato questa cartella può crearlo con questo comando:
new-version = È pronta una nuova versione.
reload = Ricarica
not-saving = Questo browser non sta salvando la partita. Se ricarichi la pagina, la perderai.


## Common buttons

back = Indietro
close = Chiudi
copy = Copia
dismiss = Nascondi
play = Gioca
resume = Riprendi
reopen = Riapri
share = Condividi
try-again = Riprova
why = Perché?
back-to-game = Torna alla partita


## The toolbar, the counters and the menu

toolbar = Partita
undo = Annulla
    .nothing = Niente da annullare.
redo = Ripeti
    .nothing = Niente da ripetere.
restart = Rico­mincia
    .nothing = Sei già all’inizio.
hint = Indizio
new-deal = Nuova smazzata
    .in-lesson = Così la lezione finirebbe. Per uscire, scegli «Salta».
menu = Menu
score-runs = Scale
score-progress = Progresso
    .value =
        { $cards ->
            [one] { $cards } carta su 52 è in ordine
           *[other] { $cards } carte su 52 sono in ordine
        }
score-moves = Mosse
score-time = Tempo
pause = Pausa
    .title = In pausa
    .text = Il cronometro è fermo.
finish = Completa
    .offer = Ormai hai la vittoria in tasca.
no-moves = Mosse finite
    .slides = Nessuna mossa utile
only-slides = Le mosse rimaste spostano solo le carte avanti e indietro, senza portare a nulla.
no-move-is-left = Non ci sono più mosse.


## The board

board = Tavolo
    .keys = Le frecce passano da una carta all’altra, Invio sposta la carta e il punto interrogativo elenca i tasti.
board-fold = Carte raggruppate, { NAME($first, case: "dal") } { NAME($last, case: "al") }
board-column =
    { $cards ->
        [0] Colonna { $column }, vuota
       *[other]
            { $faceDown ->
                [0] Colonna { $column }, { card-count }
                [one] Colonna { $column }, { card-count }, di cui { $faceDown } coperta
               *[other] Colonna { $column }, { card-count }, di cui { $faceDown } coperte
            }
    }
    .choice = Colonna { $column }
board-reserve = Distribuisci la riserva
    .shown = Distribuisci la riserva: { $names }
    .spare = Riserva, { card-count }
    .spent = La riserva è vuota
can-take = { CARD($follower, case: "Il") } può andare { CARD($card, case: "sul") }.
which-column = In quale colonna metti { CARD($card, case: "il") }?
    .before-reserve = { which-column } La riserva sarà distribuita sulle colonne da 1 a { $last }.
fan-advice = Tieni premuto su una colonna lunga per stenderla.
one-tap = È bastato un tocco per spostare { CARD($card, case: "il") }.
    .offer = Preferisci toccare la carta e poi la sua destinazione?
    .accept = Usa due tocchi
    .where = Per usare due tocchi, vai in «{ settings }».


## Why a move is refused

refusal-unseen = Quella carta è coperta.
refusal-placed = { CARD($card, case: "Il") } è già { CARD($target, case: "sul") }.
refusal-same-column = { CARD($card, case: "Il") } va solo { CARD($target, case: "sul") }, che però è nella stessa colonna.
refusal-covered = { CARD($card, case: "Il") } va solo { CARD($target, case: "sul") }, che però ha altre carte sopra.
refusal-target-unseen = { CARD($card, case: "Il") } va solo { CARD($target, case: "sul") }, che però è ancora tra le carte coperte.
refusal-target-spare = { CARD($card, case: "Il") } va solo { CARD($target, case: "sul") }, che però è ancora nella riserva.
refusal-no-space = Un Re può andare solo in una colonna vuota, e non ce ne sono.
refusal-king-on-card = Un Re può andare solo in una colonna vuota.
refusal-not-king = In una colonna vuota può andare solo un Re.
refusal-on-ace = Su un Asso non va nessuna carta.
refusal-wrong-suit = Seme sbagliato: { CARD($card, case: "il") } va solo { CARD($target, case: "sul") }.
refusal-wrong-rank = Valore sbagliato: { CARD($card, case: "il") } va solo { CARD($target, case: "sul") }.
refusal-none-empty = Non ci sono colonne vuote.
refusal-no-such-column = Questa colonna non esiste.
refusal-slot = Non serve portare qui le carte. Appena formano una scala dal Re all’Asso, ci vengono da sole.
refusal-reserve-spare = Le carte di questa riserva si giocano una alla volta.
refusal-reserve-spent = La riserva è vuota.
refusal-no-target = { CARD($card, case: "Il") } si potrà spostare quando un’altra colonna finirà con { $targets }.
refusal-no-other-target = { CARD($card, case: "Il") } è già al suo posto, e nessun’altra colonna finisce con { $targets }.
refusal-no-fit = { CARD($card, case: "Il") } va solo sopra { $targets }.
refusal-own-column = { CARD($card, case: "Il") } è già in quella colonna.
refusal-names-source = In questa variante una mossa non indica la colonna da cui parte la carta.


## Settings

settings = Impostazioni
    .play = Gioco
    .display = Aspetto
    .controls = Comandi
setting-language = Lingua
    .offline = Impossibile caricare questa lingua ({ $language }). Riprova quando sei online.
setting-deals = Nuove smazzate
    .note = Tutte le smazzate si possono vincere, a meno che tu non scelga «A caso»
    .level = In base al punteggio
    .winnable = Ogni livello
    .easy = Facile
    .medium = Medio
    .hard = Difficile
    .expert = Esperto
    .any = A caso
setting-verdicts = Dimmi dopo ogni mossa se posso ancora vincere
setting-hints = Indizi
    .note = Sbirciando le carte coperte, gli indizi trovano il modo di vincere, se c’è
    .winning = Sbirciando
    .fair = Senza sbirciare
setting-movable = Evidenzia le carte giocabili
setting-sound = Suoni
setting-speed = Velocità
    .note = Vale per il movimento delle carte, anche in «Mostrami»
    .slow = Lenta
    .normal = Normale
    .fast = Veloce
setting-theme = Tema
    .system = Sistema
    .light = Chiaro
    .dark = Scuro
setting-table = Sfondo
    .desert = Deserto
    .felt = Panno verde
    .sea = Mare
setting-backs = Dorso delle carte
    .scorpion = Scorpione
    .lattice = Reticolo
    .compass = Bussola
setting-counters = Tempo e contatori
setting-four-colour = Mazzo a quattro colori
    .note = Non nella variante { rules-scorpion-tail }, dove il rosso va sul nero
setting-large-print = Caratteri grandi
setting-left-handed = Per mancini
setting-two-taps = Tocca la carta, poi la destinazione
    .note = Nessuna carta si sposta finché non dici dove
setting-letter-keys = Scorciatoie con lettere
setting-move-buttons = Pulsanti delle mosse
    .note = Un pulsante per ogni mossa, sotto le carte


## Keys

keys = Tasti
key-arrows = Frecce
    .use = Passa da una carta all’altra. Home e Fine portano ai due estremi della colonna.
key-enter = Invio
    .use = Sposta la carta. Se devi scegliere una colonna, digita il suo numero.
key-shift-enter = Maiusc+Invio
    .use = Scegli tu la colonna: digita il numero, oppure 0 per la 10.
key-card = 8h
    .use = Digita una carta per raggiungerla: 8h è l’8 di cuori, kc il Re di fiori. C = fiori, D = quadri, H = cuori, S = picche; Q = Donna, K = Re.
key-undo = Ctrl+Z
    .use = Annulla. Con Maiusc, oppure Ctrl+Y: Ripeti.
key-escape = Esc
    .use = Interrompi o chiudi.
shortcut-reserve = Riserva
shortcut-read = Leggi la colonna
shortcut-fan = Stendi la colonna
shortcut-list = Questo elenco
go-to-column = Prima vai su una colonna.
fan-opened = Colonna stesa.
fan-closed = Colonna richiusa.
no-card-that-way = Nessuna carta da quella parte.
game-is-won = La partita è vinta.
nothing-moved = Nessuna carta spostata.
space-by-keys = Vai su una carta e premi Maiusc+Invio per spostarla in una colonna vuota.
typed-rank = { $rank } di quale seme? C (fiori), D (quadri), H (cuori) o S (picche).
typed-one-of = È la numero { $number } di { $total } carte uguali. Digitala di nuovo per passare alla prossima.
typed-no-card = Non è una carta. Digita un valore, poi C (fiori), D (quadri), H (cuori) o S (picche).
typed-suit-first = Digita prima il valore, come in 8h per l’8 di cuori. «?» elenca i tasti.


## The board in words

legal-moves = Mosse possibili
    .row = Mosse
    .space = Nella colonna vuota { $column }
    .to-space = Metti { NAME($card, case: "il") } in colonna { $column }
find-card = Trova una carta
    .field = Carta, ad esempio donna di picche o 8h (8 di cuori)
    .columns = Colonne
where-collected = { CARD($card, case: "Il") } fa parte di una scala completata.
where-absent = In questa variante { CARD($card, case: "il") } non c’è.
where-unseen = { CARD($card, case: "Il") } è ancora tra le carte coperte.
where-reserve = { CARD($card, case: "Il") } è nella riserva.
where-column =
    { $cards ->
        [0] { CARD($card, case: "Il") } è alla fine della colonna { $column }.
       *[other] { CARD($card, case: "Il") } è in colonna { $column }, sotto { card-count }.
    }
it-can-move = Si può spostare.
read-reserve = Riserva: { $contents }.
read-column = Colonna { $column }: { $contents }.
    .empty = Colonna { $column }: vuota.
    .face-down =
        { $cards ->
            [one] { $cards } carta coperta
           *[other] { $cards } carte coperte
        }
    .sequence = { CARD($first, case: "dal") } { CARD($last, case: "al") }


## What a screen reader says

said-opened = { game-name }, variante { $rules }.
said-resumed = { game-name }, variante { $rules }, partita ripresa.
said-aside = La tua partita è stata messa da parte.
said-back = Rieccoti nella tua partita.
said-caught-up = Partita aggiornata da un’altra scheda.
said-returned = Rieccoti dov’eri prima di riavvolgere.
said-jumped = Ora sei a un’altra mossa di questa partita.
said-finished = Partita giocata fino alla fine.
said-restarted = Rieccoti all’inizio.
said-undone = Mossa annullata. { NAME($card, case: "Il") } torna in colonna { $column }.
    .spare = Mossa annullata. { NAME($card, case: "Il") } torna nella riserva.
    .reserve = Mossa annullata. La riserva torna al suo posto.
    .restart = Ritorno all’inizio annullato.
said-dealt = Riserva distribuita sulle colonne da 1 a { $last }: { $names }.
said-onto =
    { $cards ->
        [0] { NAME($card, case: "Il") } va { NAME($target, case: "sul") }, in colonna { $column }.
       *[other] { NAME($card, case: "Il") } va { NAME($target, case: "sul") }, in colonna { $column }, con { card-count }.
    }
said-to-space =
    { $cards ->
        [0] { NAME($card, case: "Il") } va in colonna { $column }.
       *[other] { NAME($card, case: "Il") } va in colonna { $column }, con { card-count }.
    }
said-column-ends = La colonna { $column } finisce con { NAME($card, case: "il") }.
said-column-empty = La colonna { $column } è vuota.
said-reserve-holds = Nella riserva: { $names }.
said-turned-up = Carta girata: { NAME($card, case: "il") }.
said-collected = Scala di { suit-name } completata, { $run } su 4.
    .any = Scala completata, { $run } su 4.
said-won = Hai vinto!


## Deals

choose-deal = Smazzata per numero
    .field = Numero della smazzata
    .problem = Questa smazzata non esiste: { deal-number-rule }.
deal-number-rule = il numero di una smazzata è un intero da 1 in su, di 20 cifre al massimo
deal-is-winnable = Questa smazzata si può vincere. Livello: { grade-name }.
    .daily = La sfida del giorno { $day } si può vincere. Livello: { grade-name }.
level-moved =
    { $direction ->
        [up] Le tue smazzate diventano più difficili. Livello: { grade-name }.
       *[down] Le tue smazzate diventano più facili. Livello: { grade-name }.
    }
no-list-of-deals = L’elenco delle smazzate che si possono vincere non si è caricato, quindi questa è scelta a caso.
    .daily = L’elenco delle smazzate che si possono vincere non si è caricato, quindi manca la sfida del giorno.
picker = Scegli una variante
    .levels = Scorpione a uno, due o quattro semi
    .relatives = Giochi simili
    .button = Variante: { $rules }
    .chosen = { $rules }: { $summary }
daily = Sfida
    .entry = Sfida del giorno
    .play = Gioca la sfida di oggi
    .won = Sfida di oggi vinta
    .waiting = La sfida di oggi ti aspetta
calendar =
    .earlier = Mese precedente
    .later = Mese successivo
    .won = { $day }, vinta
    .won-late = { $day }, vinta in ritardo
    .streak = { $rules } · serie di sfide: { $now }, record: { $best }
    .trophy = Trofeo: hai vinto tutte le sfide di { $month }.
    .key = ★ vinta il giorno stesso · ☆ vinta in ritardo (non conta per la serie di sfide)


## Saved games

games = Partite
    .saved = Salvate
    .none = Ancora nessuna partita. Ognuna viene salvata fin dalla prima mossa.
    .damaged = Questa partita è danneggiata e non si può aprire.
    .on-table = sul tavolo
    .delete = Elimina
    .deleted = { game-name }: partita eliminata.
    .restore = Ripristina
    .share = Condividi { game-name.inline }
    .back = Torna a «{ games }»
    .more = Mostra le meno recenti
    .fork = Hai giocato questa smazzata anche in un altro modo. Questa partita cambia a partire dalla mossa { $number }: { move-name } ({ $time }).
    .fork-ahead = Hai anche proseguito da qui in un’altra copia di questa partita ({ $time }).
game-state =
    { $state ->
        [won] Vinta
        [stuck] Bloccata
        [unwinnable] Persa in partenza
        [in-play] In corso
       *[unfinished] Da finire
    }
    .looked-at = Aperta, ma non giocata
offer-to-resume = Da finire: { game-name.inline }, { $rules }, { move-count }
own-game = Apri una partita
    .field = Incolla un link, il numero di una smazzata o il testo di una partita
    .play = Gioca
    .file = Apri un file
    .problem = Impossibile aprire: { $cause }
    .without-server = { $cause } Incolla un link, il numero di una smazzata o una partita così come la salva questa pagina.
save-as-file = Salva la partita in un file
download-blocked = Se non è stato salvato nessun file, qui i download sono bloccati. Copia questo testo in { $file }.
copy-deal =
    .link = Copia il link della smazzata
    .text = Copia la smazzata come testo
copy-game =
    .link = Copia il link della partita fin qui
    .text = Copia la partita fin qui come testo
paste-this = Per giocare questa partita in { $site }, copia tutto questo testo. Scegli «{ menu }», «{ games }», «{ own-game }» e incollalo lì.
copy-link = Link
    .done = Link copiato.
    .blocked = Qui la copia è bloccata. Il link è già selezionato: copialo tu.
copy-text = Testo
    .done = Testo copiato.
    .blocked = Qui la copia è bloccata. Il testo è già selezionato: copialo tu.
bad-link = Questo link non funziona: { $cause }
    .saved = { bad-link } Ecco la tua partita salvata.
    .fresh = { bad-link } Ecco una nuova smazzata.


## Why a link, a record or a file cannot be read

problem-other = { $text }.
problem-file-unreadable = non è stato possibile leggere il file.
problem-game-too-large = il contenuto supera 1 MB.
problem-deal-number = { deal-number-rule }, non «{ $text }».
problem-rules = la variante deve essere { $names }.
problem-link-rules = la variante deve essere { $names }, non «{ $text }».
problem-link-fragment = un pezzo della partita si trova dopo un #, in «{ $text }».
problem-link-twice = { $field }= compare due volte, con «{ $text }» e «{ $other }».
problem-link-only-moves = ci sono le mosse, ma manca il numero della smazzata.
problem-link-other-text = il link contiene del testo in più.
problem-link-no-deal = nel link manca «?deal=».
problem-too-many-moves = ci sono più di { $most } mosse.
problem-no-move = alla mossa { $number } c’è «{ $text }», che non è una mossa.
problem-illegal-move = la mossa { $number }, { $move }, non è consentita.
    .because = { problem-illegal-move } { $reason }
problem-no-start = la partita non ha un numero di smazzata o una posizione validi.
problem-history = la cronologia della partita è danneggiata.
problem-line = la riga { $number }, «{ $text }», non è comprensibile.
problem-version = la partita è salvata nella versione «{ $text }», non nella 1.
problem-deal-and-position = una partita inizia da un numero di smazzata oppure da colonne di carte, non da entrambi.
problem-columns = una partita deve avere una riga «deal:», oppure le colonne da «1:» a «{ $columns }:».
problem-no-face-down = la variante { $rules } non ha carte coperte.
problem-reserve-face-up = nella variante { $rules } la riserva è scoperta.
problem-card-twice = { CARD($card, case: "il") } compare due volte.
problem-card-missing = manca { CARD($card, case: "il") }.
problem-reserve-size =
    { $reserve ->
        [dealt] la riserva deve avere { $size } carte, oppure nessuna.
       *[face-up] la riserva deve avere al massimo { $size } carte.
    }
problem-no-card = «{ $text }» non è una carta.
problem-down-on-up = la carta coperta { $code } sta sopra una carta scoperta.
problem-puzzle-number = i rompicapi sono numerati da 1 a { $last }, e «{ $text }» non è tra questi.
problem-puzzle-coach = per i rompicapi serve il coach, che qui non può funzionare.
problem-file-too-large = il file supera i 10 MB.
problem-file-cut-short = il file è incompleto o danneggiato.
problem-file-foreign = il file non contiene statistiche di Scorpione.
problem-file-no-version = il file non ha una versione valida.
problem-file-newer = il file è in versione { $version } e viene da uno Scorpione più recente.
problem-file-no-list =
    { $kind ->
        [result] nel file manca l’elenco dei risultati.
        [game] nel file manca l’elenco delle partite salvate.
        [puzzle] nel file manca l’elenco dei rompicapi.
       *[mistake] nel file manca l’elenco degli errori.
    }
problem-file-result = il risultato { $number } non ha un campo «{ $field }» valido.
problem-file-resets = l’elenco degli azzeramenti nel file è danneggiato.
problem-file-damaged =
    { $kind ->
        [game] la partita salvata { $number } è danneggiata.
        [puzzle] il rompicapo { $number } è danneggiato.
       *[mistake] i dati dell’errore { $number } sono danneggiati.
    }
problem-storage-full = lo spazio di archiviazione di questo browser è pieno o bloccato.
problem-several-moves = la mossa { $number }, { $move }, è ambigua. Scrivi { $moves }.
problem-card-too-often =
    { $copies ->
        [one] { CARD($card, case: "il") } compare più di una volta.
       *[other] { CARD($card, case: "il") } compare più di { $copies } volte.
    }
problem-card-foreign = in questa variante { CARD($card, case: "il") } non c’è.


## A win

win = Hai vinto
    .another = Gioca ancora
    .late = Vinta in ritardo, quindi non conta per la serie di sfide.
    .records = Nuovo record personale: { $records }
    .theirs = Questa partita è stata vinta
record-name =
    { $record ->
        [time] tempo
       *[streak] serie
    }
streak = Serie
    .shared = Serie: { $length }.
daily-streak = Serie di sfide
    .shared = Serie di sfide: { $length }.
share-win = Condividi la vittoria
    .graded = { $rules }, { grade-name }
    .helped = { $site }: ho vinto { game-name.inline } ({ $kind-of-deal }) in { move-count } e { $time }, con qualche aiuto.
    .shown = { $site }: ho vinto { game-name.inline } ({ $kind-of-deal }) in { move-count } e { $time }, con l’aiuto di «Mostrami».
    .late = Vinta in ritardo.
    .unhelped = { $site }: ho vinto { game-name.inline } ({ $kind-of-deal }) in { move-count } e { $time }, senza aiuti.
    .skill = Abilità: { $percent }%. Sai fare di meglio?
rival = Il tuo avversario ha vinto questa smazzata in { $time }, con { move-count }.
    .skill = La sua abilità: { $percent }%.
    .help =
        { $help ->
            [none] Non ha usato aiuti.
            [shown] Ha usato «Mostrami».
           *[some] Ha usato qualche aiuto.
        }
    .unreadable = Il risultato in questo link è danneggiato, quindi ecco solo la smazzata.
versus = Risultato
    .you = Tu
    .friend = Avversario
    .help = Aiuti
    .helped =
        { $help ->
            [none] nessuno
            [shown] Mostrami
           *[some] alcuni
        }


## Statistics

statistics = Statistiche
    .none = Ancora nessuna partita. Fai una mossa per cominciare.
    .played = Giocate
    .in-play = { $games } in corso
    .won = Vinte
    .percent = { $percent }%
    .best = record: { $best }
    .records = I tuoi record
    .unassisted = Senza aiuti
    .assisted = Con aiuti
    .wins = Vittorie
    .best-time = Miglior tempo
    .recent = Partite recenti
    .help = aiuti: { $kinds }
    .replay = Rigioca
    .action = { $action }: { game-name }
    .note = Una partita conta come sconfitta appena la lasci per un’altra, a meno che la smazzata non risulti persa in partenza.
    .not-saving = Questo browser non sta salvando i risultati. Esportali per conservarli.
rating = Punteggio { $rating }
    .meaning = Le mosse buone alzano il tuo punteggio e gli errori lo abbassano. La fortuna non conta. Ogni partita viene valutata quando finisce. Se usi «Annulla» o un altro aiuto, le mosse successive di quella partita non contano.
    .chart = Il tuo punteggio dopo le ultime partite, dalla meno recente: { $ratings }.
    .random = Mosse a caso { $rating }
    .method = Il metodo { $rating }
    .best = Miglior giocatore virtuale { $rating }
    .habit = L’abitudine che ultimamente ti sarebbe servita di più: «{ $habit }».
    .practise = Rompicapi sul tema
help-name =
    { $help ->
        [undo] «Annulla»
        [restart] «Ricomincia»
        [hint] indizio
        [verdict] coach
        [solution] «Mostrami»
        [link] mosse da un link
       *[other] { $help }
    }
reset = Azzera le statistiche
    .since = Conteggio dall’ultimo azzeramento ({ $day }).
    .undo = Annulla l’azzeramento
    .done = Il conteggio della variante { $rules } riparte da zero. Le stelle delle sfide del giorno restano.
    .undone = Le partite precedenti della variante { $rules } contano di nuovo.
export = Esporta
import = Importa
    .done = Importazione riuscita: { $things }.
    .nothing-new = In questo file non c’è niente di nuovo.
    .problem = Non è stato importato nulla: { $cause }
    .games =
        { $count ->
            [one] { $count } partita
           *[other] { $count } partite
        }
    .learning =
        { $count ->
            [one] { $count } rompicapo o errore
           *[other] { $count } rompicapi o errori
        }
    .cleared = Partite escluse dalle statistiche, perché le hai azzerate: { $count }.
learning = Allenamento
    .solved = Rompicapi risolti
    .first-go = Al primo colpo
    .mistakes = I tuoi errori
    .note = Quando una partita si blocca, o il coach ti dice che è persa, il tuo errore più grave torna come rompicapo.


## The coach: hints

hint-sentence = { $hint }.
hint-peeked = { $hint }. Per questo indizio il coach ha sbirciato una carta coperta
hint-move = { move-name.order }
hint-shifts = { hint-move } per cambiare le carte su cui finirà la riserva
hint-finishes = { hint-move } per completare la scala di { $suits }
hint-uses-spare = { hint-move } per usare una carta della riserva
hint-empties = { hint-move } per svuotare la colonna { $source }
hint-turns-up = { hint-move } per girare una carta
hint-frees = { hint-move }, così { CARD($second, case: "il") } potrà andare { CARD($first, case: "sul") }
hint-uncovers = { hint-move } per liberare { CARD($first, case: "il") }
hint-leads-to-turn-up = { hint-frees }. In questo modo arrivi a girare una carta
hint-leads-to-empty = { hint-frees }. In questo modo arrivi a svuotare una colonna
hint-readies = { hint-move }, così la riserva finirà su un Asso o in una colonna vuota, dove non bloccherà nulla
hint-unburies = { hint-move } per sbloccare { CARD($first, case: "il") }, che ora sta sotto { CARD($second, case: "il") } e deve andarci sopra
hint-habit = { $hint }. Buona abitudine: «{ $habit }»
hint-simple = { move-name.order }.
    .because = { hint-simple } Questo indizio è solo un’ipotesi: { $excuse }
hint-finishes-run = { hint-move } per completare una scala
hint-slides = { hint-move } per preparare un’altra mossa


## The coach: verdicts

thinking = Ci penso…
no-answer = Nessuna risposta: { $excuse }
excuse-turned-off = qui il coach è disattivato.
excuse-refused = questo browser o questo sito impedisce al coach di funzionare.
excuse-not-loaded = il coach non si è caricato.
excuse-not-started = il coach non si è avviato.
excuse-broke-down = il coach ha avuto un guasto.
excuse-too-long = il coach ci ha messo troppo.
excuse-wrong-line = qualcosa è andato storto.
can-i-win = Posso vincere?
    .aside = Torna alla tua partita per chiederlo.
verdict-winnable = Sì, questa partita si può ancora vincere.
verdict-unwinnable = No, questa partita non si può vincere.
verdict-never-winnable = No, questa partita non si può vincere. Era impossibile fin dall’inizio.
verdict-undecided = Il coach non ha fatto in tempo a capirlo.
verdict-lost-by = No. { $finding }
verdict-lost-as-dealt = Era persa in partenza.
unseen-reason = Il motivo riguarda carte ancora coperte.
    .reveal = Svelale
rewind = Riavvolgi
    .done = La partita è tornata a prima della mossa { $number }, quando si poteva ancora vincere. Con «Ripeti» vai di nuovo avanti.
    .needless = Non serve: questa partita si può ancora vincere.
    .undecided = Il coach non ha trovato un momento precedente in cui si potesse ancora vincere.
show-me = Mostrami
    .step = Avanti
    .unwinnable = Da qui la partita non si può vincere.
    .undecided = Il coach non ha fatto in tempo a trovare un modo per vincere.
move-of = Mossa { $number } di { $total }


## The coach: a knot

knot = Mostra le carte bloccate
    .step-through = Una alla volta
    .page = Da { $first } a { $last } di { $total }:
    .next = Avanti
    .done = Fatto
    .clause = { $clause };
    .last-clause = { $clause }.
    .no-space = Nessuna colonna potrà mai svuotarsi, perché { $cards } carte si bloccano a vicenda.
    .king = Nessuna colonna potrà mai svuotarsi, quindi { CARD($card, case: "il") } non può muoversi.
    .ring = { $cards } carte si bloccano a vicenda, quindi nessuna potrà mai muoversi.
link-on-target = { CARD($card, case: "il") } deve andare { CARD($other, case: "sul") }, che però è una carta coperta sotto { CARD($card, case: "il") } e quindi non potrà mai girarsi
link-buried = { CARD($card, case: "il") } deve andare { CARD($other, case: "sul") }, che sta sotto { $rest }
link-face-down = { CARD($card, case: "il") } è una carta coperta sotto { CARD($other, case: "il") }
link-rides = { CARD($card, case: "il") } deve andare { CARD($other, case: "sul") }, che però sta sopra { CARD($card, case: "il") } e non può andarsene finché non si sposta { $rest }
link-king = { CARD($card, case: "il") } non ha via d’uscita: nessuna colonna può svuotarsi per fargli posto, e la sua scala non si può completare lì dov’è
link-in-reserve = { CARD($card, case: "il") } deve andare { CARD($other, case: "sul") }, che è ancora nella riserva
link-no-space = nessuna colonna potrà mai svuotarsi
link-unreachable = { CARD($card, case: "il") } non potrà mai raggiungere { CARD($other, case: "il") }, comunque si usino le colonne vuote
link-none-first =
    { $count ->
        [one] { $cards } non potrà mai muoversi, perché blocca tutti i posti in cui potrebbe andare
       *[other] queste carte si bloccano a vicenda, quindi nessuna potrà mai muoversi: { $cards }
    }
link-none-last =
    { $count ->
        [one] { $cards } deve muoversi, ma così libererebbe una carta su cui non si può metterne nessun’altra
       *[other] queste carte non possono muoversi tutte, perché l’ultima a partire ne libererebbe una su cui non si può mettere più nulla: { $cards }
    }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] la partita è già vinta
       *[other] si vince in { move-count }
    }
reason-searched = sono stati provati tutti i modi di giocare, e nessuno porta alla vittoria
reason-budget =
    { $nodes ->
        [one] è stato raggiunto il limite di { $nodes } nodo
       *[other] è stato raggiunto il limite di { $nodes } nodi
    }
reason-cancelled = la ricerca è stata annullata


## The coach: why a move lost

cause-none = Non c’è un motivo semplice: sono stati provati tutti i modi di continuare, e si perde sempre.
cause-gave-space =
    { $played ->
        [no] Così daresti la colonna vuota { CARD($other, case: "al") }.
       *[yes] Così hai dato la colonna vuota { CARD($other, case: "al") }.
    }
cause-needed-space = Serviva prima { CARD($card, case: "al") }.
cause-topped =
    { $played ->
        [no] Così bloccheresti { CARD($card, case: "il") } sotto { CARD($other, case: "il") }, proprio la carta su cui deve andare.
       *[yes] Così hai bloccato { CARD($card, case: "il") } sotto { CARD($other, case: "il") }, proprio la carta su cui deve andare.
    }
cause-topped-later = Così più avanti { CARD($card, case: "il") } finirebbe sotto { CARD($other, case: "il") }, proprio la carta su cui deve andare.
cause-move-first = Prima bisognava spostare { CARD($card, case: "il") }.
cause-too-soon = Era troppo presto per distribuire la riserva.
cause-reserve-fills = La riserva non lascerebbe colonne vuote per { CARD($card, case: "il") }.
cause-reserve-topped =
    { $played ->
        [no] La riserva bloccherebbe { CARD($card, case: "il") } sotto { CARD($other, case: "il") }, proprio la carta su cui deve andare.
       *[yes] La riserva ha bloccato { CARD($card, case: "il") } sotto { CARD($other, case: "il") }, proprio la carta su cui deve andare.
    }
cause-reserve-topped-later = Più avanti la riserva bloccherebbe { CARD($card, case: "il") } sotto { CARD($other, case: "il") }, proprio la carta su cui deve andare.
cause-reserve-covered =
    { $played ->
        [no] La riserva metterebbe { CARD($cover, case: "il") } { CARD($other, case: "sul") }, dove deve andare { CARD($card, case: "il") }.
       *[yes] La riserva ha messo { CARD($cover, case: "il") } { CARD($other, case: "sul") }, dove deve andare { CARD($card, case: "il") }.
    }
cause-changed-landing =
    { $played ->
        [no] Così cambieresti le carte su cui finirà la riserva.
       *[yes] Così hai cambiato le carte su cui finirà la riserva.
    }
cause-landing-fills = La riserva non lascerebbe colonne vuote per { CARD($card, case: "il") }.
cause-landing-tops = La riserva bloccherebbe { CARD($card, case: "il") } sotto { CARD($other, case: "il") }, proprio la carta su cui deve andare.
cause-landing-covers = La riserva finirebbe { CARD($other, case: "sul") }, dove deve andare { CARD($card, case: "il") }.
cause-gave-target =
    { $played ->
        [no] Così metteresti { CARD($cover, case: "il") } { CARD($other, case: "sul") }, dove prima deve andare un’altra carta.
       *[yes] Così hai messo { CARD($cover, case: "il") } { CARD($other, case: "sul") }, dove prima doveva andare un’altra carta.
    }
cause-moved-too-soon =
    { $played ->
        [no] Sarebbe troppo presto per questa mossa.
       *[yes] Era troppo presto per questa mossa.
    }
cause-deal-first = Prima bisognava distribuire la riserva.


## The coach: Review

finding-won =
    { $traps ->
        [0] Hai vinto.
        [one] Hai vinto, evitando una mossa che ti avrebbe fatto perdere.
       *[other] Hai vinto, evitando { $traps } mosse che ti avrebbero fatto perdere.
    }
finding-still-winnable = Questa partita si può ancora vincere.
finding-never-winnable = Questa partita era persa in partenza.
finding-undecided = Il coach non ha saputo dire se questa partita si può ancora vincere.
finding-lost-sometime = Questa partita non si può più vincere, ma il coach non ha saputo dire da quando.
finding-mistake =
    { $way ->
        [reserve] Dopo aver distribuito la riserva alla mossa { $number }, non potevi più vincere.
       *[other] Dopo la mossa { $number }, { move-name }, non potevi più vincere.
    }
finding-bad-luck =
    { $way ->
        [reserve] Distribuire la riserva alla mossa { $number } era sensato, ma ti ha fatto perdere per colpa delle carte coperte.
       *[other] La mossa { $number }, { move-name }, era sensata, ma ti ha fatto perdere per colpa delle carte coperte.
    }
finding-would-keep = Con queste mosse potevi ancora vincere:
review = Analisi
    .move = Mossa { $number }: { move-name }.
    .winnable = Si può ancora vincere.
    .unwinnable = Non si può vincere.
    .undecided = Il coach non ha saputo dire se si può vincere.
    .already-lost = La partita era già persa, ma non potevi vederlo.
    .hidden = Carte coperte
    .why-lost = Perché si perde
    .winning = Mosse vincenti
    .these-keep = Con queste mosse puoi ancora vincere: { $moves }.
    .hindsight = Poteva saperlo solo chi conosceva le carte coperte.
    .trap =
        { $count ->
            [1] Qui hai evitato una trappola. Questa mossa ti avrebbe fatto perdere: { $moves }. Provala e vedrai perché.
           *[other] Qui hai evitato una trappola. Queste mosse ti avrebbero fatto perdere: { $moves }. Provane una e vedrai perché.
        }
    .others =
        { $others ->
            [one] un’altra
           *[other] altre { $others }
        }
    .losing-move = Mossa perdente
    .why-not = Perché no?
    .next-trap = Altra trappola
    .first-trap = Prima trappola
    .next-mistake = Altro errore
    .first-mistake = Primo errore
    .settles-nothing = Quella carta può tornare indietro, quindi la vera scelta deve ancora arrivare. Prova la mossa successiva.
that-loses = Dopo questa mossa non puoi più vincere.
review-keeps = Sì, dopo questa mossa puoi ancora vincere.
    .offer = Dopo le mosse provate nell’Analisi puoi ancora vincere.
    .keep = Continua da qui
review-wins = Hai vinto! Queste mosse chiudono la partita.
    .offer = Nell’Analisi hai trovato il modo di vincere. Puoi tenere il risultato, come vittoria con aiuti.
    .keep = Tieni la vittoria
timeline = Cronologia
    .end = Dopo l’ultima mossa
    .previous = Mossa precedente
    .next = Mossa successiva


## The coach: skill and luck

skill = Abilità
    .percent = { $percent }%
    .figure = Abilità { $percent }%
    .meaning = L’abilità è del 100% se non hai fatto errori evidenti, e ogni errore la abbassa. La fortuna è sopra lo 0 se le carte coperte ti sono state favorevoli, sotto lo 0 in caso contrario. Il grafico mostra la probabilità di vincere di chi gioca bene e non sbircia.
luck =
    { $size ->
        [one] Fortuna { $points } punto
       *[other] Fortuna { $points } punti
    }
odds = Probabilità di vincere, per quello che si poteva vedere: { $percent }%.
    .mistake = Così la tua probabilità di vincere è scesa: { $before }% prima, { $after }% dopo.
    .fatal = Per quello che potevi vedere, la tua probabilità di vincere è scesa: { $before }% prima, { $after }% dopo.
    .better = C’era una mossa migliore: { move-name }.
    .hinted = Questa mossa te l’ha suggerita il coach, dopo aver sbirciato le carte coperte.
    .slip = Una piccola svista ha ridotto la tua probabilità di vincere: { $before }% prima, { $after }% dopo. La tua abilità non ne risente.
    .swing = Le carte che si sono girate hanno cambiato la tua probabilità di vincere: { $before }% prima, { $after }% dopo.
trial-best = Sì. Per quello che si può vedere, non c’è una mossa migliore.
trial-sound = Per quello che si può vedere, non è un errore.
trial-mistake = Così la tua probabilità di vincere scende: { $before }% prima, { $after }% dopo.
compare = Confronta
    .move = { move-name } ({ $percent }%)
    .all = Gioca una mossa per provarla. Probabilità di vincere: { $moves }.
    .idle = Queste mosse non costano nulla, perché la carta può tornare subito indietro: { $moves }.
story-won =
    { $worst ->
        [0] Hai vinto, senza errori evidenti.
       *[other] Hai vinto, ma alla mossa { $worst } hai corso un rischio inutile.
    }
story-so-far =
    { $worst ->
        [0] Finora non hai fatto errori evidenti.
       *[other] Finora il tuo errore più grave è stato alla mossa { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] Non è colpa tua: nessuno avrebbe potuto vincere questa smazzata.
       *[other] Nessuno avrebbe potuto vincere questa smazzata ma, per quello che potevi vedere, la mossa { $worst } è stata un errore.
    }
story-bad-luck =
    { $worst ->
        [0] Non hai fatto errori evidenti. La disposizione delle carte coperte ti ha fatto perdere alla mossa { $lost }.
       *[other]
            { $focus ->
                [0] La disposizione delle carte coperte ti ha fatto perdere alla mossa { $lost }. In seguito hai fatto un errore alla mossa { $worst }.
               *[other]
                    { $same ->
                        [1] La mossa { $focus } è stata il tuo errore più grave. Poi la disposizione delle carte coperte ti ha fatto perdere alla mossa { $lost }.
                       *[other] La mossa { $focus } è stata un errore, e la mossa { $worst } un errore più grave. Tra l’una e l’altra, la disposizione delle carte coperte ti ha fatto perdere.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] Un errore alla mossa { $lost } ti è costato la partita.
       *[other] Un errore alla mossa { $lost } ti è costato la partita, ma la mossa { $focus } aveva già fatto più danni.
    }


## The coach: why a move was a mistake

why-move =
    { $way ->
        [reserve] Distribuendo la riserva
       *[other] Mettendo { move-name }
    }
why-none = { why-move }, invece, questo non succede.
why-no-reason = Non c’è un motivo semplice: la differenza si vede solo molte mosse dopo.
why-turns-up = { why-move }, giri una carta.
why-leads-to-turn-up = { why-move }, permetti { CARD($second, case: "al") } di andare { CARD($first, case: "sul") }, e questo porta a girare una carta.
why-empties = { why-move }, svuoti una colonna.
why-leads-to-empty = { why-move }, permetti { CARD($second, case: "al") } di andare { CARD($first, case: "sul") }, e questo porta a svuotare una colonna.
why-readies = { why-move }, permetti alla riserva di finire su un Asso o in una colonna vuota, dove non bloccherà nulla.
why-unburies = { why-move }, sblocchi { CARD($first, case: "il") }, che ora sta sotto { CARD($second, case: "il") } e deve andarci sopra.
why-frees = { why-move }, permetti { CARD($second, case: "al") } di andare { CARD($first, case: "sul") }.
why-shows-reserve = Distribuendo la riserva, vedi altre tre carte prima di scegliere.
why-wastes-space = { why-move }, occupi una colonna vuota, e questo non porta né a girare una carta né a svuotare un’altra colonna.
why-takes-kings-space = { why-move }, occupi la tua unica colonna vuota, mentre un altro Re è ancora coperto.
why-takes-last-space = { why-move }, occupi la tua unica colonna vuota.
why-takes-space = { why-move }, occupi una colonna vuota.
why-covers = Distribuendo la riserva, metti una carta { CARD($first, case: "sul") }, dove deve andare { CARD($second, case: "il") }.
why-deals = Distribuendo la riserva adesso, non l’avrai più in seguito, quando potrebbe essere più utile.
why-unreadies = { why-move }, rinunci a un Asso o a una colonna vuota, dove la riserva potrebbe finire senza fare danni.
why-buries = { why-move }, blocchi { CARD($first, case: "il") } sotto { CARD($second, case: "il") }, proprio la carta su cui deve andare.
why-takes-target = { why-move }, rischi di togliere il posto a una carta coperta, che forse dovrà andare { CARD($first, case: "sul") }.
why-piles = { why-move }, ammucchi altre carte sopra quelle coperte.
why-turns-up-in =
    { $moves ->
        [1] { why-move }, giri subito una carta.
       *[other] { why-move }, ti servono { move-count } per girare una carta.
    }
why-chain =
    { $moves ->
        [1] { why-move }, non apri la strada a nessun’altra mossa visibile.
       *[other] { why-move }, avvii una catena di { move-count }, in cui ognuna permette la successiva.
    }


## The method

habit = Buona abitudine: «{ $habit }».
habit-lead-somewhere = Fai mosse che portano a qualcosa
    .rule =
        { $hidden ->
            [no] Scegli una mossa che svuota una colonna, o che libera una carta su cui puoi metterne un’altra.
           *[yes] Scegli una mossa che porta a girare una carta. Se non c’è, scegline una che svuota una colonna, o che libera una carta su cui puoi metterne un’altra.
        }
habit-open-up = Apri il gioco
    .rule = Scegli una mossa che porta a girare una carta o a svuotare una colonna.
habit-turn-up = Gira presto le carte
    .rule = Scegli la mossa che porta più in fretta a girare una carta.
habit-keep-unburied = Non bloccare le carte
    .rule = Non bloccare una carta sotto quella su cui deve andare. Se è già successo, sposta la pila appena puoi.
habit-keep-spaces = Conserva le colonne vuote
    .rule =
        { $hidden ->
            [no] Occupa una colonna vuota solo se questo porta a svuotarne un’altra.
           *[yes] Occupa una colonna vuota solo se questo porta a girare una carta o a svuotare un’altra colonna.
        }
habit-save-targets = Lascia posto alle carte coperte
    .rule = Lascia libere le carte su cui più avanti potrebbe andare una carta coperta.
habit-long-chain = Punta alle catene lunghe
    .rule = Scegli la mossa che avvia la catena più lunga. Non serve contare oltre le cinque mosse.
habit-hold-reserve = Preparati per la riserva
    .rule = Aspetta a distribuire la riserva. Cerca di avere le colonne da 1 a 3 vuote o con un Asso alla fine: tanto su un Asso non va nessuna carta.


## Puzzles

puzzles = Rompicapi
    .not-loaded = Purtroppo una parte del gioco non si è caricata. Ricarica la pagina.
puzzle = Rompicapo { $number } · { grade-name }
    .own = Un tuo errore
    .lose = Quale mossa fa perdere? Giocala. Con tutte le altre si può ancora vincere.
    .win = Vinci partendo da qui.
    .best = Trova la mossa migliore.
    .mistake = Qui hai fatto un errore. Trova una mossa migliore.
    .not-best =
        { $way ->
            [reserve] No, si può fare di meglio che distribuire la riserva.
           *[other] No, si può fare di meglio che mettere { move-name }.
        }
    .shown-best = Ecco la mossa migliore: { move-name }.
    .settles-nothing = Quella carta potrebbe tornare subito dov’era, quindi scegli un’altra mossa.
    .played = Nella tua partita avevi scelto questa mossa: { move-name }.
    .next = Altro rompicapo
    .show-answer = Vedi la soluzione
    .play-marked = Gioca la mossa indicata.
    .solved = Risolto.
    .followed = Questa è la soluzione.
    .trap = Ecco la trappola: { move-name }.
    .see-trap = Vedi la trappola
    .hint = Guarda questa mossa: { move-name }. Che cosa bloccherebbe?
    .found-loser = Risolto. È proprio questa la mossa che fa perdere: { move-name }.
    .shown-loser = Ecco la mossa che fa perdere: { move-name }.
    .keeps = No, puoi ancora vincere dopo questa mossa ({ move-name }), che quindi viene annullata.
    .go-on = Bene. Continua fino alla vittoria.
    .share = Condividi il rompicapo
    .shared = { $site }, rompicapo { $number }:


## The lesson

welcome =
    { $suits ->
        [alternating] Obiettivo: ordina le carte dal Re all’Asso, alternando rosso e nero.
       *[other] Obiettivo: ordina ogni seme dal Re all’Asso.
    }
    .face-down = Carte coperte
    .lesson = Lezione di un minuto
lesson = Lezione
    .step = { $number }/{ $total } · { $words }
    .target =
        { $suits ->
            [alternating] Una carta va solo su una del colore opposto che vale uno in più, e solo se questa non ha nulla sopra.
           *[other] Una carta va solo su quella dello stesso seme che vale uno in più, e solo se questa non ha nulla sopra.
        } Tocca { CARD($card, case: "il") } in colonna 2 e andrà { CARD($target, case: "sul") }. Puoi anche trascinare la carta.
    .block = Puoi spostare anche una carta che ne ha altre sopra: se le porta dietro tutte. Tocca { CARD($card, case: "il") } in colonna 7 e andrà { CARD($target, case: "sul") }.
    .space =
        { $space ->
            [any-card] In una colonna vuota può andare qualsiasi carta.
           *[king] In una colonna vuota può andare solo un Re.
        } Tocca { CARD($card, case: "il") } e andrà in colonna 2.
    .fold = Le carte già in ordine, come qui { CARD("QH", case: "dal") } { CARD("9H", case: "al") }, sono raggruppate in un’unica striscia più scura.
    .reserve = Il mazzetto coperto nell’angolo in alto è la riserva. Toccalo. Una sola volta per partita, mette una carta su ognuna delle prime tre colonne.
    .spare = Le due carte nell’angolo in alto sono la riserva. Giocale quando trovano posto. Tocca { CARD($card, case: "il") } e andrà { CARD($target, case: "sul") }.
    .run =
        Tocca { CARD($card, case: "il") } in colonna 4 e andrà { CARD($target, case: "sul") }. { $suits ->
            [alternating] Tredici carte in ordine dal Re all’Asso lasciano il tavolo, e con quattro scale così hai vinto.
           *[other] Un seme in ordine dal Re all’Asso lascia il tavolo, e con quattro scale così hai vinto.
        }
    .trap = Certe mosse fanno perdere la partita. Provane una: tocca { CARD($card, case: "il") } in colonna 4 e andrà { CARD($target, case: "sul") }.
    .done = Ora conosci le regole. Certe mosse fanno perdere, quindi pensaci prima. Con «Annulla» puoi ritirare qualsiasi mossa.
    .over = La lezione è finita. Scegli «Inizia a giocare».
    .undo = In partita puoi rimediare con «Annulla».
    .other-move = Anche questa mossa è valida. Per ora, però, gioca quella indicata.
    .skip = Salta
    .start-playing = Inizia a giocare


## The guide

guide = Come si gioca
    .rules = Regole
    .method = Metodo
    .relatives = Simili
guide-goal = L’obiettivo
    .text =
        { $suits ->
            [alternating] Forma scale dal Re all’Asso, alternando carte rosse e nere. Una scala completa lascia il tavolo da sola, e con quattro scale hai vinto.
           *[other] Forma scale dello stesso seme, dal Re all’Asso. Una scala completa lascia il tavolo da sola, e con quattro scale hai vinto.
        }
guide-moving = Come spostare le carte
    .text =
        { $suits ->
            [alternating] Tocca o trascina qualsiasi carta scoperta, anche se è sotto molte altre: si porta dietro tutte quelle che ha sopra. Va su una carta dell’altro colore che vale uno in più, alla fine di un’altra colonna. Se ce n’è più d’una, con un tocco il gioco sceglie la più sensata o lo chiede a te; trascinando, scegli sempre tu.
            [four] Tocca o trascina qualsiasi carta scoperta, anche se è sotto molte altre: si porta dietro tutte quelle che ha sopra. Va sulla carta dello stesso seme che vale uno in più, purché questa si trovi alla fine di un’altra colonna. Tieni premuta una carta per vedere dov’è quella su cui deve andare.
           *[other] Tocca o trascina qualsiasi carta scoperta, anche se è sotto molte altre: si porta dietro tutte quelle che ha sopra. Va su una carta dello stesso seme che vale uno in più, alla fine di un’altra colonna. Se ce n’è più d’una, con un tocco il gioco sceglie la più sensata o lo chiede a te; trascinando, scegli sempre tu.
        }
guide-losing = Come si perde
    .text =
        { $reserve ->
            [face-up] La partita è bloccata quando non puoi spostare nessuna carta.
           *[dealt] La partita è bloccata quando la riserva è vuota e non puoi spostare nessuna carta.
        } Su un Asso non va nessuna carta, e una carta non può andare su un’altra della sua stessa colonna. Puoi annullare tutte le mosse che vuoi.
guide-spaces = Le colonne vuote
    .text =
        { $space ->
            [any-card] In una colonna vuota può andare qualsiasi carta scoperta, con quelle che ha sopra, anche se è già al suo posto. Con un tocco va, se può, sulla carta che vale uno in più, altrimenti in una colonna vuota. Trascinala per scegliere tu.
           *[king] In una colonna vuota può andare solo un Re, con le carte che ha sopra.
        }
guide-reserve = La riserva
    .text =
        { $reserve ->
            [face-up] È scoperta. Gioca le sue carte una alla volta, quando trovano posto. Non puoi metterci sopra nulla.
           *[dealt] La distribuisci una sola volta, quando vuoi: mette una carta su ognuna delle prime tre colonne. Con le carte vere non si può tornare indietro, ma qui «Annulla» te lo permette.
        }
guide-winnable = Conoscendo tutte le carte, nella variante { $rules } si potrebbero vincere { $percent } smazzate su 100. «Nuova smazzata» ne sceglie una che si può vincere, a meno che tu non decida altrimenti in «{ settings }».
guide-method =
    { $reserve ->
        [face-up] Guarda tutte le mosse possibili.
       *[dealt] Guarda tutte le mosse possibili: anche distribuire la riserva è una mossa.
    } Tieni quelle che rispettano meglio la prima abitudine. Tra queste, tieni quelle che rispettano meglio la seconda, e così via. Poi gioca una qualsiasi di quelle rimaste.
    .try = Prova
    .wins = Vittorie su tutte le smazzate della variante { $rules }: { $random }% con mosse a caso, { $method }% con questo metodo e { $best }% per il nostro miglior giocatore virtuale, che non sbircia.
guide-chain = Le catene
    .text = Una mossa può liberare una carta su cui può andarne un’altra. Questa seconda mossa può permetterne una terza, e così via. Queste mosse formano una catena. Se alla fine della catena si gira una carta, si dice che la prima mossa «porta a» girare una carta. Qui le tre carte evidenziate si possono spostare una dopo l’altra.
guide-cousins = Tra Spider e Yukon
    .text = A Scorpione si vince formando scale, come a Spider, e si sposta qualsiasi carta con tutte quelle che ha sopra, come a Yukon.
    .rates = Spider è facile o difficile a seconda del numero di semi. Le percentuali di vittoria citate più spesso, che non abbiamo misurato, sono circa il 33% per Spider a un seme, il 5% per Spider a quattro semi e il 25% per Yukon.
cousins-game = Gioco
    .scorpion = Scorpione
    .spider = Spider
    .yukon = Yukon
cousins-decks = Mazzi
    .scorpion = uno
    .spider = due
    .yukon = uno
cousins-columns = Colonne
    .scorpion = sette
    .spider = dieci
    .yukon = sette
cousins-builds = Si ordina
    .scorpion = per seme
    .spider = con qualsiasi seme
    .yukon = a colori alterni
cousins-moves = Si sposta
    .scorpion = ogni carta scoperta, con quelle che ha sopra
    .spider = solo carte in ordine, dello stesso seme
    .yukon = ogni carta scoperta, con quelle che ha sopra
cousins-won = Si vince
    .scorpion = con quattro scale, ognuna di un solo seme
    .spider = con otto scale, ognuna di un solo seme
    .yukon = formando quattro pile dagli Assi in su
