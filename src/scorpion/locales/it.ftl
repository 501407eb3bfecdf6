### Italian. Machine-made, and not yet checked by native speakers.
### en.ftl has the comments for translators.
###
### Terms: Solitario Scorpione; seme (suit): fiori, quadri, cuori, picche; Asso, Jack, Donna, Re;
### colonna (vuota); riserva; scala (run); mano (a deal); distribuire (to deal); partita (game);
### mossa (move); scoperta, coperta (face up, face down: never "coperta" for a card under others);
### Annulla (undo); Indizio (hint); variante (rule set); Analisi (Review); rompicapo (puzzle);
### trascrizione (record); abilità (skill).
### Abitudine (habit); catena (chain); il metodo (the method); punteggio (rating).
### The player is "tu". No article stands before a variable number or date (il 7%, but l’8%).

language-name = Italiano
language-direction = ltr


## Cards, lists and games

card = { CARD($card) }
card-name = { rank-name } di { suit-name }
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
    .one =
        { $suit ->
            [C] fiore
            [D] quadro
            [H] cuore
           *[S] picca
        }
both = { $first } e { $second }
either = { $first } o { $second }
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
        [daily] Mano del giorno { $day }
        [position] La tua posizione
       *[deal] Mano { $deal }
    }
    .inline =
        { $kind ->
            [daily] la mano del giorno { $day }
            [position] una posizione personalizzata
           *[deal] la mano { $deal }
        }
    .graded = { game-name } · { grade-name }
move-name =
    { $way ->
        [reserve] la riserva
        [column] { CARD($card) } in colonna { $column }
       *[card] { CARD($card) }
    }
    .button =
        { $way ->
            [reserve] Riserva
           *[other] { move-name }
        }
    .order =
        { $way ->
            [reserve] Distribuisci la riserva
            [column] Sposta { CARD($card) } in colonna { $column }
           *[card] Sposta { CARD($card) } su { CARD($target) }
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
    .layout = { layout-seven-columns } Le prime tre carte delle colonne da 1 a 4 sono coperte, e ognuna si gira appena non ha più nulla sopra.
rules-scorpion-ii = Scorpione II
    .summary = Come il Classico, ma con solo nove carte coperte.
    .layout = { layout-seven-columns } Le prime tre carte delle colonne da 1 a 3 sono coperte, e ognuna si gira appena non ha più nulla sopra.
rules-wasp = Vespa
    .summary = Come il Classico, ma in una colonna vuota può andare qualsiasi carta.
    .layout = { rules-classic.layout }
rules-three-blind-mice = Tre topini
    .summary = Dieci colonne corte, nove carte coperte e due di riserva, da giocare quando vuoi.
    .layout = Si dispone un mazzo in dieci colonne da cinque carte; le ultime due formano la riserva. Le prime tre carte delle colonne da 8 a 10 sono coperte, e ognuna si gira appena non ha più nulla sopra.
layout-seven-columns = Si dispone un mazzo in sette colonne da sette carte; le ultime tre formano la riserva.
rules-one-suit = Un seme
    .summary = Come il Classico, ma tutte le carte sono di picche.
    .layout = Le carte sono tutte di picche, ognuna in quattro copie. { layout-of-several-targets }
rules-two-suits = Due semi
    .summary = Come il Classico, ma solo con picche e cuori.
    .layout = Le carte sono tutte di picche o di cuori, ognuna in due copie. { layout-of-several-targets }
rules-scorpion-tail = Pungiglione
    .summary = Come il Classico, ma il rosso va sul nero e il nero sul rosso.
    .layout = { rules-classic.layout }
layout-of-several-targets = Le 52 carte si dispongono in sette colonne da sette; le ultime tre formano la riserva. Le prime tre carte delle colonne da 1 a 4 sono coperte, e ognuna si gira appena non ha più nulla sopra.


## The page

site-name = Scorpione
site-title = Solitario Scorpione
site-description = { $title }: gratis, senza distrazioni e anche offline.
needs-script = { $name } ha bisogno di JavaScript.
not-started = Il gioco non si è avviato. Servono una connessione attiva alla prima visita e un browser del 2022 o più recente.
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
restart = Ricomincia
    .nothing = Sei già all’inizio.
hint = Indizio
new-deal = Nuova mano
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
    .slides = Mosse utili finite
only-slides = Le mosse rimaste spostano solo le carte qua e là, senza portare a nulla.
no-move-is-left = Non ci sono più mosse.


## The board

board = Tavolo
    .keys = Le frecce passano da una carta all’altra, Invio sposta la carta e il punto interrogativo elenca i tasti.
board-fold = Carte raggruppate, da { NAME($first) } a { NAME($last) }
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
can-take = Qui sopra può andare { CARD($follower) }.
which-column = In quale colonna metti { CARD($card) }?
    .before-reserve = { which-column } La riserva finirà sulle colonne da 1 a { $last }.
fan-advice = Tieni premuto su una colonna lunga per allargarla.
one-tap = Basta un tocco: { CARD($card) } è già al suo posto.
    .offer = Preferisci toccare la carta e poi la sua destinazione?
    .accept = Usa due tocchi
    .where = Per usare due tocchi, vai in «{ settings }».


## Why a move is refused

refusal-unseen = Quella carta non è scoperta.
refusal-placed = { CARD($card) } è già su { CARD($target) }.
refusal-same-column = { CARD($card) } va su { CARD($target) }, che però è nella stessa colonna.
refusal-covered = { CARD($card) } va su { CARD($target) }, che però ha altre carte sopra.
refusal-target-unseen = { CARD($card) } va su { CARD($target) }, che però non si vede ancora.
refusal-target-spare = { CARD($card) } va su { CARD($target) }, che però è ancora nella riserva.
refusal-no-space = Al Re serve una colonna vuota.
refusal-king-on-card = Un Re può andare solo in una colonna vuota.
refusal-not-king = In una colonna vuota può andare solo un Re.
refusal-on-ace = Su un Asso non va nessuna carta.
refusal-wrong-suit = Seme sbagliato: { CARD($card) } va solo su { CARD($target) }.
refusal-wrong-rank = Valore sbagliato: { CARD($card) } va solo su { CARD($target) }.
refusal-none-empty = Non ci sono colonne vuote.
refusal-no-such-column = Questa colonna non esiste.
refusal-slot = Una scala va al suo posto da sola, appena è completa dal Re all’Asso.
refusal-reserve-spare = Le carte di questa riserva si giocano una alla volta.
refusal-reserve-spent = La riserva è vuota.
refusal-no-target = Per spostare { CARD($card) } serve { $targets } alla fine di un’altra colonna.
refusal-no-other-target = { CARD($card) } è già al suo posto, e nessun’altra colonna finisce con { $targets }.
refusal-no-fit = { CARD($card) } va solo su { $targets }.
refusal-own-column = { CARD($card) } è già in quella colonna.
refusal-names-source = In questa variante una mossa non indica la colonna da cui parte la carta.


## Settings

settings = Impostazioni
    .play = Gioco
    .display = Aspetto
    .controls = Comandi
setting-language = Lingua
    .offline = Questa lingua non è ancora stata scaricata. Sceglila di nuovo quando sei online.
setting-deals = Nuove mani
    .note = Tutte le opzioni tranne l’ultima danno una mano che si può vincere
    .level = In base al punteggio
    .winnable = Ogni livello
    .easy = Facile
    .medium = Medio
    .hard = Difficile
    .expert = Esperto
    .any = A caso
setting-verdicts = Dimmi dopo ogni mossa se posso ancora vincere
setting-hints = Indizi
    .note = Un indizio vincente sbircia le carte coperte. Uno leale vede solo quello che vedi tu.
    .winning = Vincenti
    .fair = Leali
setting-movable = Evidenzia le carte giocabili
setting-sound = Suoni
setting-theme = Tema
    .system = Sistema
    .light = Chiaro
    .dark = Scuro
setting-table = Tavolo
    .desert = Deserto
    .felt = Panno verde
    .sea = Mare
setting-backs = Dorso delle carte
    .scorpion = Scorpione
    .lattice = Reticolo
    .compass = Bussola
setting-counters = Tempo e contatori
setting-four-colour = Mazzo a quattro colori
    .note = Non in { rules-scorpion-tail }, dove il rosso va sul nero
setting-large-print = Caratteri grandi
setting-left-handed = Per mancini
setting-two-taps = Tocca la carta, poi la destinazione
    .note = Nessuna carta si sposta finché non dici dove
setting-letter-keys = Scorciatoie con lettere
setting-move-buttons = Pulsanti delle mosse
    .note = Tutte le mosse possibili, sotto le carte


## Keys

keys = Tasti
key-arrows = Frecce
    .use = Passa da una carta all’altra. Home e Fine portano ai due estremi della colonna.
key-enter = Invio
    .use = Sposta la carta. Se devi scegliere una colonna, digita il suo numero.
key-shift-enter = Maiusc+Invio
    .use = Scegli tu la colonna: digita il numero, oppure 0 per la 10.
key-card = 8h
    .use = Digita una carta per raggiungerla: ad, 10s, kc. C = fiori, D = quadri, H = cuori, S = picche.
key-undo = Ctrl+Z
    .use = Annulla. Con Maiusc, oppure Ctrl+Y: Ripeti.
key-escape = Esc
    .use = Interrompi o chiudi.
shortcut-reserve = Riserva
shortcut-read = Leggi la colonna
shortcut-fan = Allarga la colonna
shortcut-list = Questo elenco
go-to-column = Prima vai su una colonna.
fan-opened = Colonna allargata.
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
    .to-space = Sposta { NAME($card) } in colonna { $column }
find-card = Trova una carta
    .field = Carta, ad esempio donna di picche o 8h (8 di cuori)
    .columns = Colonne
where-collected = { CARD($card) } ha lasciato il tavolo con la sua scala.
where-absent = In questa variante { CARD($card) } non c’è.
where-unseen = { CARD($card) } non si vede ancora.
where-reserve = { CARD($card) } è nella riserva.
where-column =
    { $cards ->
        [0] { CARD($card) } è alla fine della colonna { $column }.
       *[other] { CARD($card) } è in colonna { $column }, sotto { card-count }.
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
    .sequence = da { CARD($first) } a { CARD($last) }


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
said-undone = Mossa annullata. { NAME($card) } torna in colonna { $column }.
    .spare = Mossa annullata. { NAME($card) } torna nella riserva.
    .reserve = Mossa annullata. La riserva torna al suo posto.
    .restart = Ritorno all’inizio annullato.
said-dealt = Riserva distribuita sulle colonne da 1 a { $last }: { $names }.
said-onto =
    { $cards ->
        [0] { NAME($card) } su { NAME($target) }, in colonna { $column }.
       *[other] { NAME($card) } con { card-count } su { NAME($target) }, in colonna { $column }.
    }
said-to-space =
    { $cards ->
        [0] { NAME($card) } in colonna { $column }.
       *[other] { NAME($card) } con { card-count } in colonna { $column }.
    }
said-column-ends = La colonna { $column } finisce con { NAME($card) }.
said-column-empty = La colonna { $column } è vuota.
said-reserve-holds = Nella riserva: { $names }.
said-turned-up = Carta girata: { NAME($card) }.
said-collected = Scala di { suit-name } completata, { $run } su 4.
    .any = Scala completata, { $run } su 4.
said-won = Hai vinto!


## Deals

choose-deal = Scegli o condividi
    .field = Numero della mano
    .problem = Questa mano non esiste: { deal-number-rule }.
deal-number-rule = il numero di una mano è un intero da 1 in su, di 20 cifre al massimo
deal-is-winnable = Questa mano si può vincere. Livello: { grade-name }.
    .daily = La mano del giorno { $day } si può vincere. Livello: { grade-name }.
level-moved =
    { $direction ->
        [up] Le tue mani diventano più difficili. Livello: { grade-name }.
       *[down] Le tue mani diventano più facili. Livello: { grade-name }.
    }
no-list-of-deals = L’elenco delle mani risolvibili non si è caricato, quindi questa è scelta a caso.
    .daily = L’elenco delle mani risolvibili non si è caricato, quindi manca la mano del giorno.
picker = Scegli una variante
    .levels = Scorpione a uno, due o quattro semi
    .relatives = Giochi simili
    .button = Variante: { $rules }
    .chosen = { $rules }: { $summary }
    .percent = { $percent }%
    .description = { $summary } Mani risolvibili: { $percent }%.
    .note = Ogni percentuale indica quante mani si potrebbero vincere giocando alla perfezione e conoscendo tutte le carte. «Nuova mano» ne sceglie una che si può vincere, a meno che tu non decida altrimenti nelle Impostazioni.
picker-share = risolvibili
daily = Oggi
    .entry = Mano del giorno
    .play = Gioca la mano di oggi
    .won = Mano di oggi vinta
    .waiting = La mano di oggi ti aspetta
calendar =
    .earlier = Mese precedente
    .later = Mese successivo
    .won = { $day }, vinta
    .won-late = { $day }, vinta in ritardo
    .streak = { $rules } · giorni di fila: { $now }, record: { $best }
    .trophy = Hai vinto tutte le mani del giorno di questo mese.
    .key = ★ vinta il giorno stesso · ☆ vinta in ritardo, non vale per la serie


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
    .back = Torna alle partite
    .more = Mostra le meno recenti
    .fork = Si è separata da un’altra copia di questa partita alla mossa { $number }, con { move-name } ({ $time }).
    .fork-ahead = Un’altra copia di questa partita è proseguita da qui ({ $time }).
game-state =
    { $state ->
        [won] Vinta
        [stuck] Bloccata
        [unwinnable] Impossibile
        [in-play] In corso
       *[unfinished] Non finita
    }
    .looked-at = { game-state }, solo guardata
offer-to-resume = Da finire: { game-name.inline }, { $rules }, { move-count }
own-game = Testo o file
    .field = Incolla una posizione, una trascrizione, un link o il numero di una mano
    .play = Gioca
    .file = Apri un file
    .problem = Impossibile aprire: { $cause }
    .without-server = { $cause } Senza un server, questa pagina legge link, numeri di mano e trascrizioni o posizioni nel formato in cui le salva.
save-as-file = Salva la partita in un file
download-blocked = Se non è stato salvato nessun file, qui i download sono bloccati. Copia questo testo in { $file }.
copy-deal-link = Copia il link della mano
copy-game-link = Copia il link della partita fin qui
copy-link = Link
    .done = Link copiato.
    .blocked = Qui la copia è bloccata. Il link è già selezionato: copialo tu.
copy-text = Testo
    .done = Testo copiato.
    .blocked = Qui la copia è bloccata. Il testo è già selezionato: copialo tu.
bad-link = Questo link non funziona: { $cause }
    .saved = { bad-link } Ecco la tua partita salvata.
    .fresh = { bad-link } Ecco una nuova mano.


## Why a link, a record or a file cannot be read

problem-other = { $text }.
problem-file-unreadable = non è stato possibile leggere il file.
problem-game-too-large = il contenuto supera 1 MB.
problem-deal-number = { deal-number-rule }, non «{ $text }».
problem-rules = la variante deve essere { $names }.
problem-link-rules = la variante deve essere { $names }, non «{ $text }».
problem-link-fragment = un pezzo della partita si trova dopo un #, in «{ $text }».
problem-link-twice = { $field }= compare due volte, con «{ $text }» e «{ $other }».
problem-link-only-moves = ci sono le mosse, ma manca il numero della mano.
problem-link-other-text = il link contiene del testo in più.
problem-link-no-deal = nel link manca «?deal=».
problem-too-many-moves = ci sono più di { $most } mosse.
problem-no-move = alla mossa { $number } c’è «{ $text }», che non è una mossa.
problem-illegal-move = la mossa { $number }, { $move }, non è consentita.
    .because = { problem-illegal-move } { $reason }
problem-no-start = la partita non ha un numero di mano o una posizione validi.
problem-history = la cronologia della partita è danneggiata.
problem-line = la riga { $number }, «{ $text }», non è comprensibile.
problem-version = la trascrizione è in versione «{ $text }», non 1.
problem-deal-and-position = una trascrizione parte da una mano o da una posizione, non da entrambe.
problem-columns = una trascrizione deve avere una riga «deal:», oppure le colonne da «1:» a «{ $columns }:».
problem-no-face-down = la variante { $rules } non ha carte coperte.
problem-reserve-face-up = nella variante { $rules } la riserva è scoperta.
problem-card-twice = { CARD($card) } compare due volte.
problem-card-missing = manca { CARD($card) }.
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
        [one] { CARD($card) } compare più di una volta.
       *[other] { CARD($card) } compare più di { $copies } volte.
    }
problem-card-foreign = in questa variante { CARD($card) } non c’è.


## A win

win = Hai vinto
    .another = Gioca ancora
    .late = Vinta in ritardo, quindi non conta per i giorni di fila.
    .records = Nuovo record: { $records }
    .theirs = Questa partita è stata vinta
record-name =
    { $record ->
        [time] tempo
        [moves] mosse
       *[streak] serie
    }
streak = Serie
    .shared = Serie: { $length }.
daily-streak = Giorni di fila
    .shared = Giorni di fila: { $length }.
share-win = Condividi la vittoria
    .helped = { $site }: ho vinto { game-name.inline } ({ $kind-of-deal }) in { move-count } e { $time }, con qualche aiuto.
    .shown = { $site }: ho vinto { game-name.inline } ({ $kind-of-deal }) in { move-count } e { $time }, con l’aiuto di «Mostrami».
    .late = Vinta in ritardo.
    .unhelped = { $site }: ho vinto { game-name.inline } ({ $kind-of-deal }) in { move-count } e { $time }, senza aiuti.
    .skill = Abilità: { $percent }%. Sai fare di meglio?
rival = Chi ti sfida ha vinto questa mano in { $time }, con { move-count }.
    .skill = La sua abilità: { $percent }%.
    .help =
        { $help ->
            [none] Non ha usato aiuti.
            [shown] Ha usato «Mostrami».
           *[some] Ha usato qualche aiuto.
        }
    .unreadable = Il risultato in questo link è danneggiato, quindi ecco solo la mano.
versus = Risultato
    .you = Tu
    .friend = Sfidante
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
    .records = Record
    .unassisted = Senza aiuti
    .assisted = Con aiuti
    .wins = Vittorie
    .best-time = Miglior tempo
    .fewest-moves = Minimo di mosse
    .recent = Partite recenti
    .help = aiuti: { $kinds }
    .replay = Rigioca
    .action = { $action }: { game-name }
    .note = Una partita conta come sconfitta quando la lasci, a meno che la mano risulti impossibile.
    .not-saving = Questo browser non sta salvando i risultati. Esportali per conservarli.
rating = Punteggio { $rating }
    .meaning = Il tuo punteggio dipende dalle tue scelte, non dalla fortuna. Una partita viene valutata quando è finita, e contano solo le mosse che precedono il primo «Annulla» o il primo aiuto.
    .chart = Il tuo punteggio dopo le ultime partite, dalla meno recente: { $ratings }.
    .random = Mosse a caso { $rating }
    .method = Il metodo { $rating }
    .best = Miglior giocatore virtuale { $rating }
    .habit = Ultimamente ti è costato caro soprattutto trascurare questa abitudine: «{ $habit }».
    .practise = Allenati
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
    .done = Il conteggio di { $rules } riparte da zero. Le stelle del giorno restano.
    .undone = Le partite precedenti di { $rules } contano di nuovo.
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
           *[other] { $count } tra rompicapi ed errori
        }
    .cleared = Partite che un azzeramento esclude dalle statistiche: { $count }.
learning = Progressi
    .solved = Rompicapi risolti
    .first-go = Al primo colpo
    .mistakes = I tuoi errori
    .note = Quando sai che una partita è persa, l’errore più grave che vi hai commesso torna come rompicapo.


## The coach: hints

hint-sentence = { $hint }.
hint-peeked = { $hint }. Questo indizio ha usato una carta coperta
hint-move =
    { $way ->
        [reserve] Distribuisci la riserva
        [column] Metti { CARD($card) } in colonna { $column }
       *[card] Metti { CARD($card) } su { CARD($target) }
    }
hint-shifts = { hint-move } per far finire la riserva su altre carte
hint-finishes = { hint-move } per completare la scala di { $suits }
hint-uses-spare = { hint-move } per usare una carta della riserva
hint-empties = { hint-move } per svuotare la colonna { $source }
hint-turns-up = { hint-move } per girare una carta
hint-frees = { hint-move }: così liberi { CARD($first) } per { CARD($second) }
hint-uncovers = { hint-move } per liberare { CARD($first) }
hint-leads-to-turn-up = { hint-frees }, e puoi arrivare a girare una carta
hint-leads-to-empty = { hint-frees }, e puoi arrivare a svuotare una colonna
hint-readies = { hint-move } per lasciare un Asso o una colonna vuota dove finirà la riserva
hint-unburies = { hint-move } per togliere { CARD($first) } da sotto { CARD($second) }, una carta su cui deve andare
hint-habit = { $hint }. Abitudine: «{ $habit }»
hint-simple = { move-name.order }.
    .because = { hint-simple } È solo un indizio di base: { $excuse }
hint-finishes-run = { hint-move } per completare una scala
hint-slides = { hint-move } per preparare un’altra mossa


## The coach: verdicts

thinking = Ci penso…
no-answer = Nessuna risposta: { $excuse }
no-verdict = Nessun verdetto: { $excuse }
excuse-turned-off = qui il coach è disattivato.
excuse-no-workers = qui i Web Worker non sono consentiti.
excuse-no-webassembly = qui WebAssembly non è consentito.
excuse-not-loaded = il coach non si è caricato.
excuse-not-started = il coach non si è avviato.
excuse-broke-down = il coach si è bloccato.
excuse-too-long = il coach ci ha messo troppo.
excuse-wrong-line = il coach ha trovato una sequenza che non vince.
can-i-win = Posso ancora vincere?
    .short = Si vince?
    .aside = Torna alla tua partita per chiederlo.
verdict-winnable = Sì, questa partita si può ancora vincere.
verdict-unwinnable = No, questa partita non si può vincere.
verdict-never-winnable = No, questa partita non si può vincere. Era impossibile fin dall’inizio.
verdict-undecided = Non si sa: il coach non ha fatto in tempo a capirlo.
verdict-lost-by = No. { $finding }
verdict-lost-as-dealt = Era persa in partenza.
unseen-reason = Il motivo riguarda carte che non hai ancora visto.
    .reveal = Svelale
rewind = Riavvolgi
    .done = Rieccoti alla posizione prima della mossa { $number }, dove si può ancora vincere. Con «Ripeti» vai di nuovo avanti.
    .needless = Non serve: questa partita si può ancora vincere.
    .undecided = Il coach non ha trovato una posizione precedente da cui si possa vincere.
show-me = Mostrami
    .step = Avanti
    .unwinnable = Da qui la partita non si può vincere.
    .undecided = Il coach non ha fatto in tempo a trovare un modo per vincere.
move-of = Mossa { $number } di { $total }


## The coach: a knot

knot = Mostra le carte bloccate
    .step-through = Passo passo
    .page = Da { $first } a { $last } di { $total }:
    .next = Avanti
    .done = Fatto
    .clause = { $clause };
    .last-clause = { $clause }.
    .no-space = Nessuna colonna potrà mai svuotarsi: { $cards } carte si aspettano a vicenda.
    .king = Nessuna colonna potrà mai svuotarsi, quindi { CARD($card) } non può muoversi.
    .ring = { $cards } carte si aspettano a vicenda, quindi nessuna può muoversi per prima.
link-on-target = { CARD($card) } aspetta { CARD($other) }, che sta lì sotto a faccia in giù e quindi non potrà mai girarsi
link-buried = { CARD($card) } aspetta { CARD($other) }, che sta sotto { $rest }
link-face-down = { CARD($card) } è a faccia in giù sotto { CARD($other) }
link-rides = { CARD($card) } aspetta { CARD($other) }, che resta lì sopra finché non si sposta { $rest }
link-king = { CARD($card) } aspetta una colonna vuota o una scala completa, e queste carte impediscono entrambe le cose
link-in-reserve = { CARD($card) } aspetta { CARD($other) }, che è ancora nella riserva
link-no-space = nessuna colonna potrà mai svuotarsi
link-unreachable = { CARD($card) } non potrà mai raggiungere { CARD($other) }, comunque si usino le colonne vuote
link-none-first =
    { $count ->
        [one] { $cards } non potrà mai muoversi, perché blocca tutti i posti in cui potrebbe andare
       *[other] queste carte si aspettano a vicenda, quindi nessuna può muoversi per prima: { $cards }
    }
link-none-last =
    { $count ->
        [one] { $cards } sta su una carta su cui non resta nient’altro da mettere
       *[other] l’ultima di queste carte a muoversi ne libererà una su cui non resta niente da mettere: { $cards }
    }
link-cards = { $first }, { $second }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] la partita è già vinta
       *[other] si vince in { move-count }
    }
reason-searched = sono state esaminate tutte le sequenze, e nessuna vince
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
        [no] Così daresti la colonna vuota a { CARD($other) }.
       *[yes] Così hai dato la colonna vuota a { CARD($other) }.
    }
cause-needed-space = Serviva prima a { CARD($card) }.
cause-topped =
    { $played ->
        [no] Così bloccheresti { CARD($card) } sotto { CARD($other) }, proprio la carta su cui deve andare.
       *[yes] Così hai bloccato { CARD($card) } sotto { CARD($other) }, proprio la carta su cui deve andare.
    }
cause-topped-later = Così più avanti { CARD($card) } finirebbe sotto { CARD($other) }, proprio la carta su cui deve andare.
cause-move-first = Prima bisognava spostare { CARD($card) }.
cause-too-soon = Era troppo presto per distribuire la riserva.
cause-reserve-fills = La riserva non lascerebbe colonne vuote per { CARD($card) }.
cause-reserve-topped =
    { $played ->
        [no] La riserva bloccherebbe { CARD($card) } sotto { CARD($other) }, proprio la carta su cui deve andare.
       *[yes] La riserva ha bloccato { CARD($card) } sotto { CARD($other) }, proprio la carta su cui deve andare.
    }
cause-reserve-topped-later = Più avanti la riserva bloccherebbe { CARD($card) } sotto { CARD($other) }, proprio la carta su cui deve andare.
cause-reserve-covered =
    { $played ->
        [no] La riserva metterebbe { CARD($cover) } su { CARD($other) }, che serve a { CARD($card) }.
       *[yes] La riserva ha messo { CARD($cover) } su { CARD($other) }, che serve a { CARD($card) }.
    }
cause-changed-landing =
    { $played ->
        [no] Così cambieresti il punto in cui finirà la riserva.
       *[yes] Così hai cambiato il punto in cui finirà la riserva.
    }
cause-landing-fills = La riserva non lascerebbe colonne vuote per { CARD($card) }.
cause-landing-tops = La riserva bloccherebbe { CARD($card) } sotto { CARD($other) }, proprio la carta su cui deve andare.
cause-landing-covers = La riserva cadrebbe su { CARD($other) }, che serve a { CARD($card) }.
cause-gave-target =
    { $played ->
        [no] Così daresti { CARD($other) } a { CARD($cover) }.
       *[yes] Così hai dato { CARD($other) } a { CARD($cover) }.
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
        [one] Hai vinto, evitando { $traps } trappola lungo la strada.
       *[other] Hai vinto, evitando { $traps } trappole lungo la strada.
    }
finding-still-winnable = Questa partita si può ancora vincere.
finding-never-winnable = Questa partita era persa in partenza.
finding-undecided = Il coach non ha saputo dire se questa partita si può ancora vincere.
finding-lost-sometime = Questa partita non si può più vincere, ma il coach non ha saputo dire da quando.
finding-mistake =
    { $way ->
        [reserve] Distribuire la riserva alla mossa { $number } ti è costato la vittoria.
        [column] La mossa { $number }, { CARD($card) } in colonna { $column }, ti è costata la vittoria.
       *[card] La mossa { $number }, { CARD($card) }, ti è costata la vittoria.
    }
finding-bad-luck = Per quello che potevi vedere, la mossa { $number }, { move-name }, non era un errore, ma ti è costata la vittoria per colpa delle carte coperte.
finding-would-keep = Così potevi ancora vincere:
review = Analisi
    .move = Mossa { $number }, { move-name }.
    .winnable = Si può ancora vincere.
    .unwinnable = Non si può vincere.
    .undecided = Il coach non ha saputo dire se si può vincere.
    .already-lost = La partita era già persa, ma non potevi vederlo.
    .hidden = Carte coperte
    .why-lost = Perché perde
    .winning = Mosse vincenti
    .these-keep = Con queste mosse puoi ancora vincere: { $moves }.
    .hindsight = Poteva saperlo solo chi conosceva le carte coperte.
    .trap = Qui un passo falso ti avrebbe fatto perdere: { $moves }. Prova e vedrai perché.
    .and-more =
        { $others ->
            [one] { $moves } e un’altra
           *[other] { $moves } e altre { $others }
        }
    .losing-move = Mossa perdente
    .why-not = Perché no?
    .next-trap = Altra trappola
    .first-trap = Prima trappola
    .next-mistake = Altro errore
    .first-mistake = Primo errore
    .settles-nothing = Questa mossa è reversibile, quindi non costa nulla. Prova la prossima.
that-loses = Così non puoi più vincere.
review-keeps = Sì, così puoi ancora vincere.
    .offer = Con le mosse provate in Analisi puoi ancora vincere.
    .keep = Continua da qui
review-wins = Hai vinto! Queste mosse chiudono la partita.
    .offer = In Analisi hai trovato il modo di vincere. Puoi tenere il risultato, come vittoria con aiuti.
    .keep = Tieni la vittoria
timeline = Cronologia
    .end = Dopo l’ultima mossa
    .previous = Mossa precedente
    .next = Mossa successiva


## The coach: skill and luck

skill = Abilità
    .percent = { $percent }%
    .figure = Abilità { $percent }%
    .meaning = L’abilità è la parte delle tue possibilità che hai saputo conservare. La fortuna dice di quanti punti è salita o scesa la probabilità di vincere man mano che si giravano le carte coperte. Il grafico mostra questa probabilità, per chi gioca bene e non sbircia.
luck =
    { $size ->
        [one] Fortuna { $points } punto
       *[other] Fortuna { $points } punti
    }
odds = Probabilità di vincere, per quello che si poteva vedere: { $percent }%.
    .mistake = Così la tua probabilità di vincere è scesa: prima { $before }%, poi { $after }%.
    .better = Era meglio giocare { move-name }.
    .hinted = Questa mossa te l’ha suggerita il coach, che conosceva le carte coperte.
    .slip = Una piccola imprecisione (prima { $before }%, poi { $after }%), che non conta per l’abilità.
    .swing = Ciò che hai scoperto ha cambiato la tua probabilità di vincere: prima { $before }%, poi { $after }%.
trial-best = Sì. Per quello che si può vedere, non c’è una mossa migliore.
trial-sound = Per quello che si può vedere, non è un errore.
trial-mistake = Così la tua probabilità di vincere scende: prima { $before }%, ora { $after }%.
compare = Confronta
    .move = { move-name }: { $percent }%
    .all = Gioca una mossa per provarla. Probabilità di vincere giocando { $moves }.
    .idle = Queste mosse sono reversibili e non costano nulla: { $moves }.
story-won =
    { $worst ->
        [0] Hai vinto, senza errori evidenti.
       *[other] Hai vinto, ma alla mossa { $worst } hai corso un rischio inutile.
    }
story-so-far =
    { $worst ->
        [0] Finora non hai fatto errori evidenti.
       *[other] Finora la tua scelta peggiore è stata la mossa { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] Colpa delle carte: nessuno avrebbe potuto vincere questa partita.
       *[other] Nessuno avrebbe potuto vincere questa partita ma, per quello che potevi vedere, la mossa { $worst } è stata un errore.
    }
story-bad-luck =
    { $worst ->
        [0] Le carte coperte ti hanno fatto perdere alla mossa { $lost }. Non hai fatto errori evidenti.
       *[other]
            { $focus ->
                [0] Le carte coperte ti hanno fatto perdere alla mossa { $lost }, e in più la mossa { $worst } è stata un errore.
               *[other]
                    { $same ->
                        [1] La mossa { $focus } è stata il tuo errore più grave, e le carte coperte hanno fatto il resto alla mossa { $lost }.
                       *[other] La mossa { $focus } è stata un errore, e la mossa { $worst } un errore più grave. Tra l’una e l’altra, le carte coperte ti hanno fatto perdere.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] Un errore alla mossa { $lost } ti è costato la partita.
       *[other] Un errore alla mossa { $lost } ti è costato la partita, ma la mossa { $focus } aveva fatto più danni.
    }


## The coach: why a move was a mistake

why-move =
    { $way ->
        [reserve] Distribuendo la riserva
       *[other] Spostando { move-name }
    }
why-none = { why-move }, invece, no.
why-no-reason = Non c’è un motivo semplice: la differenza si vede solo molte mosse dopo.
why-turns-up = { why-move } giri una carta.
why-leads-to-turn-up = { why-move } liberi { CARD($first) } per { CARD($second) }, e così puoi arrivare a girare una carta.
why-empties = { why-move } svuoti una colonna.
why-leads-to-empty = { why-move } liberi { CARD($first) } per { CARD($second) }, e così puoi arrivare a svuotare una colonna.
why-readies = { why-move } lasci un Asso o una colonna vuota dove finirà la riserva.
why-unburies = { why-move } togli { CARD($first) } da sotto { CARD($second) }, una carta su cui deve andare.
why-frees = { why-move } liberi { CARD($first) } per { CARD($second) }.
why-shows-reserve = Distribuendo la riserva vedi altre tre carte prima di scegliere.
why-wastes-space = { why-move } consumi una colonna vuota, e questo non porta né a svuotarne un’altra né a girare una carta.
why-takes-kings-space = { why-move } occupi la tua unica colonna vuota, mentre un altro Re è ancora nascosto.
why-takes-last-space = { why-move } occupi la tua unica colonna vuota.
why-takes-space = { why-move } consumi una colonna vuota.
why-covers = Distribuendo la riserva metti una carta su { CARD($first) }, che serve a { CARD($second) }.
why-deals = Distribuendo la riserva rinunci a scegliere quando farlo.
why-unreadies = { why-move } togli un Asso o una colonna vuota dove potrebbe finire la riserva.
why-buries = { why-move } blocchi { CARD($first) } sotto { CARD($second) }, una carta su cui deve andare.
why-takes-target = { why-move } occupi { CARD($first) }, che potrebbe servire a una carta coperta.
why-piles = { why-move } ammucchi altre carte sopra quelle coperte.
why-turns-up-in =
    { $moves ->
        [1] { why-move } giri subito una carta.
       *[other] { why-move } arrivi a girare una carta in { move-count }.
    }
why-chain =
    { $moves ->
        [1] { why-move } non apri la strada a nessun’altra mossa visibile.
       *[other] { why-move } avvii una catena di { move-count }, in cui ognuna permette la successiva.
    }


## The method

habit = Abitudine: «{ $habit }».
habit-lead-somewhere = Fai mosse che portano a qualcosa
    .rule =
        { $hidden ->
            [no] Scegli una mossa che svuota una colonna, o che libera una carta su cui puoi metterne un’altra.
           *[yes] Scegli una mossa la cui catena fa girare una carta o, se non c’è, una che svuota una colonna o libera una carta su cui puoi metterne un’altra.
        }
habit-open-up = Apri il gioco
    .rule = Scegli una mossa la cui catena fa girare una carta o svuota una colonna.
habit-turn-up = Gira presto le carte
    .rule = Scegli la mossa la cui catena fa girare una carta nel minor numero di mosse.
habit-keep-unburied = Non bloccare le carte
    .rule = Evita di impilare sopra una carta proprio quella su cui deve andare e, se è già successo, cerca di spostare quella pila.
habit-keep-spaces = Conserva le colonne vuote
    .rule =
        { $hidden ->
            [no] Occupa una colonna vuota solo se la catena di quella mossa svuota una colonna.
           *[yes] Occupa una colonna vuota solo se la catena di quella mossa fa girare una carta o svuota una colonna.
        }
habit-save-targets = Lascia posto alle carte coperte
    .rule = Non mettere nulla su una carta su cui potrebbe andarne una che non hai ancora visto.
habit-long-chain = Punta alle catene lunghe
    .rule = Scegli la mossa con la catena più lunga, ma non serve contare oltre le cinque mosse.
habit-hold-reserve = Preparati per la riserva
    .rule = Aspetta a distribuire la riserva, e cerca di fare in modo che le colonne da 1 a 3 siano vuote o finiscano con un Asso.


## Puzzles

puzzles = Rompicapi
    .not-loaded = Ops, una parte del gioco non si è caricata. Ricarica la pagina.
puzzle = Rompicapo { $number } · { grade-name }
    .own = Un tuo errore
    .lose = Quale mossa fa perdere? Giocala. Con tutte le altre si può ancora vincere.
    .win = Vinci partendo da qui.
    .best = Trova la mossa migliore.
    .mistake = Qui hai fatto un errore. Trova una mossa migliore.
    .not-best = No, c’è di meglio che giocare { move-name }.
    .shown-best = La mossa migliore è giocare { move-name }.
    .settles-nothing = Quella carta potrebbe tornare subito dov’era, quindi scegli un’altra mossa.
    .played = Nella tua partita hai scelto di giocare { move-name }.
    .next = Altro rompicapo
    .show-answer = Vedi la soluzione
    .play-marked = Gioca la mossa indicata.
    .solved = Risolto.
    .followed = Ecco, proprio così.
    .trap = La trappola era giocare { move-name }.
    .see-trap = Vedi la trappola
    .hint = Immagina di giocare { move-name }. Che cosa bloccheresti?
    .found-loser = Risolto: giocando { move-name } si perde.
    .shown-loser = La mossa che fa perdere è { move-name }.
    .keeps = No, giocando { move-name } si può ancora vincere, quindi la mossa viene annullata.
    .go-on = Bene. Continua fino alla vittoria.
    .share = Condividi il rompicapo
    .shared = { $site }, rompicapo { $number }:


## The lesson

welcome =
    { $suits ->
        [alternating] Obiettivo: ordina dal Re all’Asso, alternando rosso e nero.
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
        } Tocca { CARD($card) } in colonna 2, o trascina la carta, per metterla su { CARD($target) }.
    .block = Puoi spostare anche una carta che ne ha altre sopra: se le porta dietro tutte. Tocca { CARD($card) } in colonna 7 e andrà su { CARD($target) }.
    .space =
        { $space ->
            [any-card] In una colonna vuota può andare qualsiasi carta.
           *[king] In una colonna vuota può andare solo un Re.
        } Tocca { CARD($card) } e andrà in colonna 2.
    .fold = Una striscia più scura, come Q–{ CARD("9H") }, indica carte già in ordine.
    .reserve = Il mazzetto coperto nell’angolo in alto è la riserva. Toccalo. Una sola volta per partita, mette una carta su ognuna delle prime tre colonne.
    .spare = Le due carte nell’angolo in alto sono la riserva. Giocale quando trovano posto. Tocca { CARD($card) } e andrà su { CARD($target) }.
    .run =
        Tocca { CARD($card) } in colonna 4 e andrà su { CARD($target) }. { $suits ->
            [alternating] Tredici carte in ordine dal Re all’Asso lasciano il tavolo, e con quattro scale così hai vinto.
           *[other] Un seme in ordine dal Re all’Asso lascia il tavolo, e con quattro scale così hai vinto.
        }
    .trap = Certe mosse fanno perdere la partita. Provane una: tocca { CARD($card) } in colonna 4 e andrà su { CARD($target) }.
    .done = Ora conosci le regole. Alcune mosse fanno perdere, quindi pensa in anticipo. «Annulla» ritira qualsiasi mossa.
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
            [four] Tocca o trascina qualsiasi carta scoperta, anche se è sotto molte altre: si porta dietro tutte quelle che ha sopra. Va sulla carta dello stesso seme che vale uno in più, che deve trovarsi alla fine di un’altra colonna. Tieni premuta una carta per vedere dov’è quella che le serve.
           *[other] Tocca o trascina qualsiasi carta scoperta, anche se è sotto molte altre: si porta dietro tutte quelle che ha sopra. Va su una carta dello stesso seme che vale uno in più, alla fine di un’altra colonna. Se ce n’è più d’una, con un tocco il gioco sceglie la più sensata o lo chiede a te; trascinando, scegli sempre tu.
        }
guide-losing = Come si perde
    .text =
        { $reserve ->
            [face-up] La partita è bloccata quando non puoi spostare nessuna carta.
           *[dealt] La partita è bloccata quando la riserva è vuota e non puoi spostare nessuna carta.
        } Su un Asso non va nulla, e una carta non può andare su un’altra della sua stessa colonna. Puoi annullare tutte le mosse che vuoi.
guide-spaces = Le colonne vuote
    .text =
        { $space ->
            [any-card] In una colonna vuota può andare qualsiasi carta scoperta, con quelle che ha sopra, anche se è già al suo posto. Con un tocco va, se può, sulla carta che vale uno in più, altrimenti in una colonna vuota. Trascinala per scegliere tu.
           *[king] In una colonna vuota può andare solo un Re, con le carte che ha sopra.
        }
guide-reserve = La riserva
    .text =
        { $reserve ->
            [face-up] È scoperta e non si distribuisce mai. Le sue carte si giocano una alla volta, come le altre, e sopra non ci va nulla.
           *[dealt] La distribuisci una sola volta, quando vuoi: mette una carta su ognuna delle prime tre colonne. Con le carte vere non si può tornare indietro, ma qui «Annulla» te lo permette.
        }
guide-winnable = Mani che si possono vincere nella variante { $rules }, conoscendo tutte le carte: { $percent }%.
guide-method =
    { $reserve ->
        [face-up] Guarda tutte le mosse possibili.
       *[dealt] Guarda tutte le mosse possibili, compresa quella di distribuire la riserva.
    } Applica queste abitudini in ordine: per ognuna, tieni solo le mosse che la rispettano meglio. Poi gioca una qualsiasi di quelle rimaste.
    .try = Prova
    .wins = Vittorie su tutte le mani della variante { $rules }: { $random }% con mosse a caso, { $method }% con questo metodo e { $best }% per il nostro miglior giocatore virtuale, che non sbircia.
guide-chain = Le catene
    .text = Una mossa può liberare una carta su cui può andarne un’altra. Questa seconda mossa può permetterne una terza, e così via. La catena di una mossa è formata dalla mossa stessa e da tutte quelle che mette in moto. Qui le tre carte evidenziate si possono spostare una dopo l’altra.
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
    .spider = solo una sequenza dello stesso seme
    .yukon = ogni carta scoperta, con quelle che ha sopra
cousins-won = Si vince
    .scorpion = con quattro scale, ognuna di un seme
    .spider = con otto scale, ognuna di un seme
    .yukon = formando quattro pile dagli Assi in su
