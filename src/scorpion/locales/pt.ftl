### Brazilian Portuguese. Machine-made, and not yet checked by native speakers.
### The comments for translators are in en.ftl.
###
### Terms: Paciência Escorpião; naipe (paus, ouros, copas, espadas); Ás, Valete, Dama, Rei;
### mesa (board); coluna (vazia); reserva; sequência (run); jogo (a deal, and nothing else);
### distribuir (to deal); partida (game); modo (rules); jogada (move); carta aberta, carta fechada
### (face up, face down); virar (turn up); cobrir (cover); liberar (uncover); prender (bury);
### travar (block); armadilha (trap); Desfazer, Refazer, Reiniciar; zerar (reset); dica (hint);
### espiar (peek); treinador (coach); Análise (Review); desafio diário (daily deal); enigma (puzzle);
### série (streak); nível (difficulty); hábito (habit); cadeia (chain); o método (the method);
### pontuação (rating). The player is "você".
###
### In a sentence a card has its article, which is feminine for the Dama. The cases are "o", "O" and,
### for CARD only, "do" and "no". A list of cards has "o" or "a", so no "de", "em" or "a" precedes it.

language-name = Português
language-direction = ltr


## Cards, lists and games

card = { CARD($card, case: "o") }
card-sign =
    { $rank ->
        [Q]
            { $case ->
                [o] a { $face }
                [O] A { $face }
                [do] da { $face }
                [no] na { $face }
               *[undefined] { $face }
            }
       *[other]
            { $case ->
                [o] o { $face }
                [O] O { $face }
                [do] do { $face }
                [no] no { $face }
               *[undefined] { $face }
            }
    }
card-name =
    { $rank ->
        [Q]
            { $case ->
                [o] a { rank-name }
                [O] A { rank-name }
               *[undefined] { rank-name }
            }
       *[other]
            { $case ->
                [o] o { rank-name }
                [O] O { rank-name }
               *[undefined] { rank-name }
            }
    } de { suit-name }
rank-name =
    { $rank ->
        [A] Ás
        [T] 10
        [J] Valete
        [Q] Dama
        [K] Rei
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] paus
        [D] ouros
        [H] copas
       *[S] espadas
    }
card-words =
    .ranks = um/1/az, dois/duque, três/terno, quatro/quadra, cinco/quina, seis/sena, sete, oito, nove, dez, jota/jack/conde, rainha, rei
    .suits = pau/trevos/trevo, ouro/diamantes/diamante/losangos/losango, copa/corações/coração, espada
    .between = de/do/da/o/a
both = { $first } e { $second }
either = { $first } ou { $second }
list-comma = { $first }, { $second }
move-count =
    { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
card-count =
    { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }
grade-name =
    { $grade ->
        [easy] fácil
        [medium] médio
        [expert] especialista
       *[hard] difícil
    }
game-name =
    { $kind ->
        [daily] Desafio de { $day }
        [position] Sua posição
       *[deal] Jogo { $deal }
    }
    .inline =
        { $kind ->
            [daily] desafio de { $day }
            [position] sua posição
           *[deal] jogo { $deal }
        }
    .graded = { game-name } · { grade-name }
move-name =
    { $way ->
        [reserve] distribuir a reserva
        [column] { CARD($card, case: "o") } para a coluna { $column }
       *[card] { CARD($card, case: "o") } sobre { CARD($target, case: "o") }
    }
    .button =
        { $way ->
            [reserve] Reserva
            [column] { move-name }
           *[card] { CARD($card) }
        }
    .order =
        { $way ->
            [reserve] Distribua a reserva
            [column] Mova { CARD($card, case: "o") } para a coluna { $column }
           *[card] Coloque { CARD($card, case: "o") } sobre { CARD($target, case: "o") }
        }
card-in-column =
    { $column ->
        [0] { $face } (na reserva)
       *[other] { $face } (coluna { $column })
    }
    .nth =
        { $nth ->
            [0] { $face } (carta fechada na coluna { $column })
            [1] { $face } (primeira cópia na coluna { $column })
            [2] { $face } (segunda cópia na coluna { $column })
            [3] { $face } (terceira cópia na coluna { $column })
           *[4] { $face } (quarta cópia na coluna { $column })
        }


## The rule sets

rules-open = Aberto
    .summary = Todas as cartas das colunas ficam abertas, à vista, então dá para planejar tudo.
    .layout = { layout-seven-columns }
rules-classic = Clássico
    .summary = Doze cartas começam fechadas (com a face para baixo). É mais difícil e pede um pouco de sorte.
    .layout = { layout-seven-columns } Nas colunas 1 a 4, as três primeiras cartas ficam fechadas. Cada uma vira quando não há mais nada sobre ela.
rules-scorpion-ii = Escorpião II
    .summary = Como o Clássico, mas com apenas nove cartas fechadas.
    .layout = { layout-seven-columns } Nas colunas 1 a 3, as três primeiras cartas ficam fechadas. Cada uma vira quando não há mais nada sobre ela.
rules-wasp = Vespa
    .summary = Como o Clássico, mas qualquer carta pode ocupar uma coluna vazia.
    .layout = { rules-classic.layout }
rules-three-blind-mice = Três Ratos
    .summary = Dez colunas curtas, nove cartas fechadas e uma reserva de duas cartas para jogar quando quiser.
    .layout = Um baralho é distribuído em dez colunas de cinco cartas, e as duas que sobram formam a reserva. Nas colunas 8 a 10, as três primeiras cartas ficam fechadas. Cada uma vira quando não há mais nada sobre ela.
layout-seven-columns = Um baralho é distribuído em sete colunas de sete cartas, e as três que sobram formam a reserva.
rules-one-suit = Um Naipe
    .summary = Como o Clássico, mas todas as cartas são de espadas.
    .layout = Todas as cartas são de espadas, e há quatro de cada. { layout-of-several-targets }
rules-two-suits = Dois Naipes
    .summary = Como o Clássico, mas só com espadas e copas.
    .layout = Todas as cartas são de espadas ou de copas, e há duas de cada. { layout-of-several-targets }
rules-scorpion-tail = Ferrão
    .summary = Como o Clássico, mas carta vermelha vai sobre preta, e preta sobre vermelha.
    .layout = { rules-classic.layout }
layout-of-several-targets = As 52 cartas são distribuídas em sete colunas de sete, e as três que sobram formam a reserva. Nas colunas 1 a 4, as três primeiras cartas ficam fechadas. Cada uma vira quando não há mais nada sobre ela.


## The page

site-name = Escorpião
site-title = Paciência Escorpião
site-description = { $title }: grátis, sem distrações e sem precisar de internet.
needs-script = { $name } precisa de JavaScript.
not-started = A página não iniciou. Ela precisa de internet no primeiro acesso e de um navegador de 2022 ou mais recente.
from-disk = Esta página só funciona em um site. Para jogar neste computador, você precisa da versão em um só arquivo. Quem passou esta pasta para você pode criar esse arquivo com este comando:
new-version = Há uma nova versão.
reload = Recarregar
not-saving = Este navegador não está salvando sua partida. Se recarregar, você vai perdê-la.


## Shared buttons

back = Voltar
close = Fechar
copy = Copiar
dismiss = Ocultar
play = Jogar
resume = Continuar
reopen = Reabrir
share = Compartilhar
try-again = Tentar de novo
why = Por quê?
back-to-game = Voltar à partida


## The toolbar, the counters and the menu

toolbar = Partida
undo = Desfazer
    .nothing = Nada para desfazer.
redo = Refazer
    .nothing = Nada para refazer.
restart = Reiniciar
    .nothing = Você já está no início.
hint = Dica
new-deal = Novo jogo
    .in-lesson = Isso encerraria o tutorial. Para sair dele, escolha “{ lesson.skip }”.
menu = Menu
score-runs = Sequências
score-progress = Progresso
    .value = { $cards } de 52 cartas em ordem
score-moves = Jogadas
score-time = Tempo
pause = Pausar
    .title = Em pausa
    .text = O relógio está parado.
finish = Concluir
    .offer = A partida está praticamente ganha.
no-moves = Não há mais jogadas
    .slides = Não há mais jogadas úteis
only-slides = As jogadas que restam só passam cartas de um lado para o outro, e não levam a nada.
no-move-is-left = Não resta nenhuma jogada.


## The board

board = Mesa
    .keys = As setas vão de carta em carta, Enter move uma carta e o ponto de interrogação lista as teclas.
board-fold = Cartas agrupadas, desde { NAME($first, case: "o") } até { NAME($last, case: "o") }
board-column =
    { $cards ->
        [0] Coluna { $column }, vazia
       *[other]
            { $faceDown ->
                [0] Coluna { $column }, { card-count }
                [one] Coluna { $column }, { card-count }, { $faceDown } fechada
               *[other] Coluna { $column }, { card-count }, { $faceDown } fechadas
            }
    }
    .choice = Coluna { $column }
board-reserve = Distribuir a reserva
    .shown = Distribuir a reserva: { $names }
    .spare = Reserva, { card-count }
    .spent = A reserva está vazia
can-take = Mas { CARD($follower, case: "o") } pode ir sobre { CARD($card, case: "o") }.
which-column = Para qual coluna vai { CARD($card, case: "o") }?
    .before-reserve = { which-column } A reserva será distribuída nas colunas 1 a { $last }.
fan-advice = Toque em uma coluna longa e segure para expandi-la.
one-tap = Bastou um toque para mover { CARD($card, case: "o") }.
    .offer = Prefere tocar na carta e depois no destino?
    .accept = Usar dois toques
    .where = Para usar dois toques, veja “{ settings }”.


## Why a move is refused

refusal-unseen = Essa carta está fechada.
refusal-placed = { CARD($card, case: "O") } já está sobre { CARD($target, case: "o") }.
refusal-same-column = { CARD($card, case: "O") } só vai sobre { CARD($target, case: "o") }, que está na mesma coluna.
refusal-covered = { CARD($card, case: "O") } só vai sobre { CARD($target, case: "o") }, que tem outras cartas por cima.
refusal-target-unseen = { CARD($card, case: "O") } só vai sobre { CARD($target, case: "o") }, que ainda está entre as cartas fechadas.
refusal-target-spare = { CARD($card, case: "O") } só vai sobre { CARD($target, case: "o") }, que ainda está na reserva.
refusal-no-space = Um Rei só pode ir para uma coluna vazia, e não há nenhuma.
refusal-king-on-card = Um Rei só pode ir para uma coluna vazia.
refusal-not-king = Só um Rei pode ocupar uma coluna vazia.
refusal-on-ace = Nenhuma carta pode ir sobre um Ás.
refusal-wrong-suit = Naipe errado: { CARD($card, case: "o") } só vai sobre { CARD($target, case: "o") }.
refusal-wrong-rank = Valor errado: { CARD($card, case: "o") } só vai sobre { CARD($target, case: "o") }.
refusal-none-empty = Nenhuma coluna está vazia.
refusal-no-such-column = Essa coluna não existe.
refusal-slot = Não precisa trazer cartas para cá. Elas vêm sozinhas quando formam uma sequência do Rei ao Ás.
refusal-reserve-spare = Jogue as cartas desta reserva uma de cada vez.
refusal-reserve-spent = A reserva está vazia.
refusal-no-target = { CARD($card, case: "O") } vai poder se mover quando outra coluna terminar com { $targets }.
refusal-no-other-target = { CARD($card, case: "O") } já está em ordem, e nenhuma outra coluna termina com { $targets }.
refusal-no-fit = { CARD($card, case: "O") } só vai sobre { $targets }.
refusal-own-column = { CARD($card, case: "O") } já está nessa coluna.
refusal-names-source = Neste modo, a jogada não indica de qual coluna a carta sai.


## Settings

settings = Opções
    .play = Partida
    .display = Aparência
    .controls = Controles
setting-language = Idioma
    .offline = Não foi possível carregar o idioma ({ $language }). Tente de novo quando tiver internet.
setting-deals = Novos jogos
    .note = Todos os jogos têm solução, a menos que você escolha “{ setting-deals.any }”
    .level = Pela minha pontuação
    .winnable = Qualquer nível
    .easy = Fácil
    .medium = Médio
    .hard = Difícil
    .expert = Especialista
    .any = Aleatório
setting-verdicts = Dizer a cada jogada se ainda posso vencer
setting-hints = Dicas
    .note = As dicas que espiam as cartas fechadas acham um jeito de vencer, se houver
    .winning = Podem espiar
    .fair = Sem espiar
setting-movable = Destacar as cartas que podem ser movidas
setting-sound = Som
setting-speed = Velocidade
    .note = A rapidez com que as cartas se movem, inclusive em “{ show-me }”
    .slow = Lenta
    .normal = Normal
    .fast = Rápida
setting-theme = Tema
    .system = Sistema
    .light = Claro
    .dark = Escuro
setting-table = Mesa
    .desert = Deserto
    .felt = Feltro verde
    .sea = Mar
setting-backs = Verso das cartas
    .scorpion = Escorpião
    .lattice = Treliça
    .compass = Bússola
setting-counters = Relógio e contadores
setting-four-colour = Baralho de quatro cores
    .note = Não vale no modo { rules-scorpion-tail }, em que vermelha vai sobre preta
setting-large-print = Letras grandes
setting-left-handed = Para canhotos
setting-two-taps = Tocar na carta e depois no destino
    .note = Nenhuma carta se move até você dizer para onde
setting-letter-keys = Atalhos com letras
setting-move-buttons = Botões de jogadas
    .note = Um botão para cada jogada, abaixo das cartas


## Keys

keys = Teclas
key-arrows = Setas
    .use = Ir de carta em carta. Home e End levam às pontas da coluna.
key-enter = Enter
    .use = Mover a carta. Se for preciso escolher uma coluna, digite o número dela.
key-shift-enter = Shift+Enter
    .use = Escolher a coluna: digite o número dela, ou 0 para a 10.
key-card = 8h
    .use = Digite uma carta para ir até ela: 8h é o 8 de copas, e kc, o Rei de paus. Para ouros, use d; para espadas, s.
key-undo = Ctrl+Z
    .use = Desfazer. Com Shift, ou Ctrl+Y: Refazer.
key-escape = Esc
    .use = Cancelar ou fechar.
shortcut-reserve = Reserva
shortcut-read = Ler coluna
shortcut-fan = Expandir coluna
shortcut-list = Esta lista
go-to-column = Primeiro, vá até uma coluna.
fan-opened = Coluna expandida.
fan-closed = Coluna recolhida.
no-card-that-way = Não há cartas nessa direção.
game-is-won = A partida está ganha.
nothing-moved = Nada foi movido.
space-by-keys = Vá até uma carta e use Shift+Enter para movê-la para uma coluna vazia.
typed-rank = { $rank } de qual naipe? C (paus), D (ouros), H (copas) ou S (espadas).
typed-one-of = É a número { $number } de { $total } cartas iguais. Digite de novo para ir à próxima.
typed-no-card = Isso não é uma carta. Digite o valor e depois C (paus), D (ouros), H (copas) ou S (espadas).
typed-suit-first = Digite primeiro o valor, como em 8h (8 de copas). A tecla ? mostra a lista de teclas.


## The board in words

legal-moves = Jogadas válidas
    .row = Jogadas
    .space = Para a coluna vazia { $column }
    .to-space = Mover { NAME($card, case: "o") } para a coluna { $column }
find-card = Procurar carta
    .field = Carta, como “dama de espadas” ou “8 de copas”
    .columns = Colunas
where-collected = { CARD($card, case: "O") } está em uma sequência completa.
where-absent = Este modo não usa { CARD($card, case: "o") }.
where-unseen = { CARD($card, case: "O") } ainda está entre as cartas fechadas.
where-reserve = { CARD($card, case: "O") } está na reserva.
where-column =
    { $cards ->
        [0] { CARD($card, case: "O") } está no fim da coluna { $column }.
       *[other] { CARD($card, case: "O") } está na coluna { $column }, com { card-count } por cima.
    }
it-can-move = Dá para mover essa carta.
read-reserve = Reserva: { $contents }.
read-column = Coluna { $column }: { $contents }.
    .empty = Coluna { $column }: vazia.
    .face-down =
        { $cards ->
            [one] { $cards } carta fechada
           *[other] { $cards } cartas fechadas
        }
    .sequence = { CARD($first, case: "do") } até { CARD($last, case: "o") }


## What a screen reader says

said-opened = { game-name }, modo { $rules }.
said-resumed = { game-name }, modo { $rules }, partida retomada.
said-aside = Sua partida ficou guardada.
said-back = De volta à sua partida.
said-caught-up = Partida atualizada com o que foi jogado em outra aba.
said-returned = De volta ao ponto em que você estava antes de retroceder.
said-jumped = Você foi para outra jogada desta partida.
said-finished = Partida jogada até o fim.
said-restarted = De volta ao início.
said-undone = Jogada desfeita. { NAME($card, case: "O") } voltou para a coluna { $column }.
    .spare = Jogada desfeita. { NAME($card, case: "O") } voltou para a reserva.
    .reserve = Jogada desfeita. A reserva voltou ao lugar.
    .restart = Reinício desfeito.
said-dealt = Cartas distribuídas nas colunas 1 a { $last }: { $names }.
said-onto =
    { $cards ->
        [0] { NAME($card, case: "O") } sobre { NAME($target, case: "o") }, na coluna { $column }.
       *[other] { NAME($card, case: "O") }, com mais { card-count }, sobre { NAME($target, case: "o") }, na coluna { $column }.
    }
said-to-space =
    { $cards ->
        [0] { NAME($card, case: "O") } para a coluna { $column }.
       *[other] { NAME($card, case: "O") }, com mais { card-count }, para a coluna { $column }.
    }
said-column-ends = A coluna { $column } termina com { NAME($card, case: "o") }.
said-column-empty = A coluna { $column } está vazia.
said-reserve-holds = Na reserva: { $names }.
said-turned-up = Você virou { NAME($card, case: "o") }.
said-collected = Sequência de { suit-name } completa: { $run } de 4.
    .any = Sequência completa: { $run } de 4.
said-won = Você venceu!


## Deals

choose-deal = Jogo por número
    .field = Número do jogo
    .problem = Esse jogo não existe: { deal-number-rule }.
deal-number-rule = o número do jogo deve ser um inteiro a partir de 1, com até 20 dígitos
deal-is-winnable = Este jogo tem solução. Nível: { grade-name }.
    .daily = O desafio de { $day } tem solução. Nível: { grade-name }.
level-moved =
    { $direction ->
        [up] Seus jogos vão ficar mais difíceis. Nível: { grade-name }.
       *[down] Seus jogos vão ficar mais fáceis. Nível: { grade-name }.
    }
no-list-of-deals = A lista de jogos com solução não carregou, então este foi sorteado.
    .daily = A lista de jogos com solução não carregou, então não há desafio diário.
picker = Escolha um modo
    .levels = Escorpião, com um, dois ou quatro naipes
    .relatives = Paciências similares
    .button = Modo: { $rules }
    .chosen = { $rules }: { $summary }
daily = Desafio
    .entry = Desafio diário
    .play = Jogar o desafio de hoje
    .won = Você já venceu o desafio de hoje
    .waiting = O desafio de hoje espera por você
calendar =
    .earlier = Mês anterior
    .later = Próximo mês
    .won = { $day }, vitória
    .won-late = { $day }, vitória em outro dia
    .streak = { $rules } · série diária: { $now }, recorde: { $best }
    .trophy = Troféu: você venceu todos os desafios diários de { $month }.
    .key = ★ vitória no próprio dia · ☆ vitória em outro dia (não conta para a sua série)


## Saved games

games = Partidas
    .saved = Salvas
    .none = Ainda não há partidas. Cada uma é salva a partir da primeira jogada.
    .damaged = Essa partida está corrompida e não pode ser aberta.
    .on-table = na mesa
    .delete = Excluir
    .deleted = Partida excluída: { game-name }.
    .restore = Restaurar
    .share = Compartilhar { game-name.inline }
    .back = Voltar para Partidas
    .more = Ver partidas mais antigas
    .fork = Você também tentou este jogo de outro jeito. Esta partida é diferente a partir da jogada { $number }: { move-name } ({ $time }).
    .fork-ahead = Você também continuou daqui em outra cópia desta partida ({ $time }).
game-state =
    { $state ->
        [won] Vitória
        [stuck] Travada
        [unwinnable] Sem solução
        [in-play] Em andamento
       *[unfinished] Inacabada
    }
    .looked-at = Vista, mas não jogada
offer-to-resume = Falta terminar: { game-name.inline }, { $rules }, { move-count }
own-game = Abrir partida
    .field = Cole um link, o número de um jogo ou uma partida em forma de texto
    .play = Jogar
    .file = Abrir arquivo
    .problem = Não foi possível abrir: { $cause }
    .without-server = { $cause } Cole um link, o número de um jogo ou uma partida do jeito que esta página a salva.
save-as-file = Salvar a partida em arquivo
download-blocked = Se nenhum arquivo foi salvo, os downloads estão bloqueados aqui. Copie este texto para { $file }.
copy-deal =
    .link = Copiar link deste jogo
    .text = Copiar este jogo como texto
copy-game =
    .link = Copiar link da partida até aqui
    .text = Copiar a partida até aqui como texto
paste-this = Para jogar em { $site }, copie todo este texto. Escolha “{ menu }”, “{ games }”, “{ own-game }” e cole o texto lá.
copy-link = Link
    .done = Link copiado.
    .blocked = A cópia automática está bloqueada aqui. O link está selecionado para você copiar.
copy-text = Texto
    .done = Texto copiado.
    .blocked = A cópia automática está bloqueada aqui. O texto está selecionado para você copiar.
bad-link = Esse link não funciona: { $cause }
    .saved = { bad-link } Aqui está sua partida salva.
    .fresh = { bad-link } Aqui está um jogo novo.


## Why a link, a record or a file cannot be read

problem-other = { $text }.
problem-file-unreadable = não foi possível ler o arquivo.
problem-game-too-large = o tamanho passa de 1 MB.
problem-deal-number = { deal-number-rule }, e não “{ $text }”.
problem-rules = o modo deve ser { $names }.
problem-link-rules = o modo pode ser { $names }, mas não “{ $text }”.
problem-link-fragment = um trecho da partida está depois de um #, em “{ $text }”.
problem-link-twice = { $field }= aparece duas vezes, com “{ $text }” e com “{ $other }”.
problem-link-only-moves = há jogadas, mas falta o número do jogo.
problem-link-other-text = há texto sobrando no link.
problem-link-no-deal = falta ?deal= no link.
problem-too-many-moves = há mais de { $most } jogadas.
problem-no-move = a jogada { $number }, “{ $text }”, não é uma jogada.
problem-illegal-move = a jogada { $number }, { $move }, não é válida.
    .because = { problem-illegal-move } { $reason }
problem-no-start = a partida não tem número de jogo nem posição válidos.
problem-history = o histórico da partida está corrompido.
problem-line = não foi possível entender a linha { $number }, “{ $text }”.
problem-version = a partida foi salva na versão “{ $text }”, e não na 1.
problem-deal-and-position = uma partida começa com um número de jogo ou com colunas de cartas, não com os dois.
problem-columns = uma partida precisa de uma linha “deal:” ou das colunas de “1:” a “{ $columns }:”.
problem-no-face-down = o modo { $rules } não tem cartas fechadas.
problem-reserve-face-up = no modo { $rules }, as cartas da reserva ficam abertas.
problem-card-twice = { CARD($card, case: "o") } aparece duas vezes.
problem-card-missing = falta { CARD($card, case: "o") }.
problem-reserve-size =
    { $reserve ->
        [dealt] a reserva deve ter { $size } cartas ou nenhuma.
       *[face-up] a reserva deve ter no máximo { $size } cartas.
    }
problem-no-card = “{ $text }” não é uma carta.
problem-down-on-up = a carta fechada { $code } está sobre uma carta aberta.
problem-puzzle-number = os enigmas vão de 1 a { $last }; “{ $text }” não existe.
problem-puzzle-coach = os enigmas dependem do treinador, que não funciona aqui.
problem-file-too-large = o arquivo tem mais de 10 MB.
problem-file-cut-short = o arquivo está incompleto ou corrompido.
problem-file-foreign = o arquivo não contém estatísticas do Escorpião.
problem-file-no-version = o arquivo não tem uma versão válida.
problem-file-newer = o arquivo é da versão { $version }, de um Escorpião mais recente.
problem-file-no-list =
    { $kind ->
        [result] o arquivo não tem a lista de resultados.
        [game] o arquivo não tem a lista de partidas salvas.
        [puzzle] o arquivo não tem a lista de enigmas.
       *[mistake] o arquivo não tem a lista de erros.
    }
problem-file-result = o resultado { $number } não tem um valor válido em “{ $field }”.
problem-file-resets = os dados sobre estatísticas zeradas no arquivo estão corrompidos.
problem-file-damaged =
    { $kind ->
        [game] a partida salva { $number } está corrompida.
        [puzzle] o enigma { $number } está corrompido.
       *[mistake] os dados do erro { $number } estão corrompidos.
    }
problem-storage-full = o armazenamento deste navegador está cheio ou bloqueado.
problem-several-moves = a jogada { $number }, { $move }, pode ser entendida de mais de um jeito. Escreva { $moves }.
problem-card-too-often = { CARD($card, case: "o") } aparece mais de { $copies } vezes.
problem-card-foreign = este modo não usa { CARD($card, case: "o") }.


## A win

win = Você venceu!
    .another = Jogar outra
    .late = Você venceu depois do dia do desafio, então esta vitória não conta para a sua série diária.
    .records = Novo recorde pessoal: { $records }
    .theirs = Esta partida terminou em vitória
record-name =
    { $record ->
        [time] tempo
       *[streak] série de vitórias
    }
streak = Série
    .shared = Série de vitórias: { $length }.
daily-streak = Série diária
    .shared = Série diária: { $length }.
share-win = Compartilhar vitória
    .graded = { $rules }, { grade-name }
    .helped = { $site }, { game-name.inline } ({ $kind-of-deal }): venci em { move-count }, { $time }, com ajuda.
    .shown = { $site }, { game-name.inline } ({ $kind-of-deal }): venci em { move-count }, { $time }, com a ajuda de “{ show-me }”.
    .late = Venci depois do dia do desafio.
    .unhelped = { $site }, { game-name.inline } ({ $kind-of-deal }): venci em { move-count }, { $time }, sem ajuda.
    .skill = Habilidade: { $percent }%. Consegue fazer melhor?
rival = Quem mandou este jogo para você venceu em { $time }, com { move-count }.
    .skill = Teve { $percent }% de habilidade.
    .help =
        { $help ->
            [none] Não usou ajuda.
            [shown] Usou “Ver solução”.
           *[some] Usou um pouco de ajuda.
        }
    .unreadable = O resultado desse link está corrompido, então aqui está só o jogo.
versus = Resultado
    .you = Você
    .friend = Rival
    .help = Ajuda
    .helped =
        { $help ->
            [none] nenhuma
            [shown] Ver solução
           *[some] um pouco
        }


## Statistics

statistics = Estatísticas
    .none = Ainda não há partidas. Faça uma jogada para começar.
    .played = Partidas
    .in-play = { $games } em andamento
    .won = Vitórias
    .percent = { $percent }%
    .best = recorde: { $best }
    .records = Seus recordes
    .unassisted = Sem ajuda
    .assisted = Com ajuda
    .wins = Vitórias
    .best-time = Melhor tempo
    .recent = Partidas recentes
    .help = com { $kinds }
    .replay = Repetir
    .action = { $action }: { game-name }
    .note = Uma partida conta como derrota quando você a troca por outra, a menos que se saiba que o jogo não tem solução.
    .not-saving = Este navegador não está salvando os resultados. Exporte-os para não perdê-los.
rating = Pontuação { $rating }
    .meaning = Boas jogadas aumentam sua pontuação, e erros a diminuem. A sorte não conta. Cada partida é avaliada quando termina. Se você usar “{ undo }” ou outra ajuda, as jogadas seguintes dessa partida não contam.
    .chart = Sua pontuação após as últimas partidas, a partir da mais antiga: { $ratings }.
    .random = Jogadas ao acaso { $rating }
    .method = O método { $rating }
    .best = Melhor jogador virtual { $rating }
    .habit = O hábito que mais teria ajudado você ultimamente: “{ $habit }”.
    .practise = Treinar com enigmas
help-name =
    { $help ->
        [undo] “Desfazer”
        [restart] “Reiniciar”
        [hint] dicas
        [verdict] o treinador
        [solution] “Ver solução”
        [link] jogadas de um link
       *[other] { $help }
    }
reset = Zerar estatísticas
    .since = Estatísticas contadas desde { $day }, quando foram zeradas.
    .undo = Restaurar estatísticas
    .done = As estatísticas do modo { $rules } recomeçam do zero. Você continua com as estrelas dos desafios diários.
    .undone = As partidas anteriores do modo { $rules } voltam a contar.
export = Exportar
import = Importar
    .done = Você importou { $things }.
    .nothing-new = Esse arquivo não tem nada de novo.
    .problem = Nada foi importado: { $cause }
    .games =
        { $count ->
            [one] { $count } partida
           *[other] { $count } partidas
        }
    .learning =
        { $count ->
            [one] { $count } enigma ou erro
           *[other] { $count } enigmas ou erros
        }
    .cleared = Partidas que ficaram fora das estatísticas porque você as zerou: { $count }.
learning = Aprendizado
    .solved = Enigmas resolvidos
    .first-go = De primeira
    .mistakes = Seus erros
    .note = Quando uma partida trava, ou o treinador avisa que ela está perdida, seu pior erro volta como enigma.


## The coach: hints

hint-sentence = { $hint }.
hint-peeked = { $hint }. Para esta dica, o treinador espiou uma carta fechada
hint-move = { move-name.order }
hint-shifts = { hint-move }, para mudar quais cartas a reserva vai cobrir
hint-finishes = { hint-move }, para completar a sequência de { $suits }
hint-uses-spare = { hint-move }, para usar uma carta da reserva
hint-empties = { hint-move }, para esvaziar a coluna { $source }
hint-turns-up = { hint-move }, para virar uma carta
hint-frees = { hint-move }, para que { CARD($second, case: "o") } possa ir sobre { CARD($first, case: "o") }
hint-uncovers = { hint-move }, para liberar { CARD($first, case: "o") }
hint-leads-to-turn-up = { hint-frees }. Isso leva a virar uma carta
hint-leads-to-empty = { hint-frees }. Isso leva a esvaziar uma coluna
hint-readies = { hint-move }, para que a reserva caia sobre um Ás ou em uma coluna vazia, onde não trava nada
hint-unburies = { hint-move }, para tirar { CARD($first, case: "o") } de baixo { CARD($second, case: "do") }, a carta sobre a qual { CARD($first, case: "o") } precisa ir
hint-habit = { $hint }. Bom hábito: “{ $habit }”
hint-simple = { move-name.order }.
    .because = { hint-simple } Esta dica é só um palpite: { $excuse }
hint-finishes-run = { hint-move }, para completar uma sequência
hint-slides = { hint-move }, para abrir caminho para outra jogada


## The coach: verdicts

thinking = Pensando…
no-answer = Sem resposta: { $excuse }
excuse-turned-off = o treinador está desativado aqui.
excuse-refused = este navegador ou site não deixa o treinador funcionar.
excuse-not-loaded = o treinador não carregou.
excuse-not-started = o treinador não iniciou.
excuse-broke-down = o treinador parou de funcionar.
excuse-too-long = o treinador demorou demais.
excuse-wrong-line = algo deu errado.
can-i-win = Posso vencer?
    .aside = Volte à sua partida para perguntar isso.
verdict-winnable = Sim, ainda dá para vencer esta partida.
verdict-unwinnable = Não, não dá para vencer esta partida.
verdict-never-winnable = Não, não dá para vencer esta partida. Era impossível desde o início.
verdict-undecided = O tempo do treinador acabou antes de ele achar a resposta.
verdict-lost-by = Não. { $finding }
verdict-lost-as-dealt = Era impossível vencer desde o início.
unseen-reason = O motivo tem a ver com cartas que ainda estão fechadas.
    .reveal = Mostrar cartas
rewind = Retroceder
    .done = Você voltou para antes da jogada { $number }, quando ainda dava para vencer. Use “{ redo }” para avançar de novo.
    .needless = Não precisa: ainda dá para vencer esta partida.
    .undecided = O treinador não encontrou um momento anterior em que ainda desse para vencer.
show-me = Ver solução
    .step = Avançar
    .unwinnable = Daqui não dá para vencer esta partida.
    .undecided = O tempo do treinador acabou antes de ele achar um jeito de vencer.
move-of = Jogada { $number } de { $total }


## The coach: a knot

knot = Ver as cartas travadas
    .step-through = Uma por uma
    .page = { $first } a { $last } de { $total }:
    .next = Próximas
    .done = Pronto
    .clause = { $clause };
    .last-clause = { $clause }.
    .no-space = Nunca será possível esvaziar uma coluna, porque { $cards } cartas travam umas às outras.
    .king = Nunca será possível esvaziar uma coluna, então { CARD($card, case: "o") } não tem para onde ir.
    .ring = { $cards } cartas travam umas às outras, então nenhuma delas vai conseguir sair do lugar.
link-on-target = { CARD($card, case: "o") } precisa ir sobre { CARD($other, case: "o") }, mas cobre essa carta, que está fechada e por isso nunca vai virar
link-buried = { CARD($card, case: "o") } precisa ir sobre { CARD($other, case: "o") }, que tem { $rest } por cima
link-face-down = { CARD($card, case: "o") } é uma carta fechada, debaixo { CARD($other, case: "do") }
link-rides = { CARD($card, case: "o") } precisa ir sobre { CARD($other, case: "o") }, mas está debaixo dessa carta, que só sai de cima quando { $rest } se mover
link-king = { CARD($card, case: "o") } não tem saída: não dá para esvaziar uma coluna para ele, nem completar a sequência sem tirá-lo do lugar
link-in-reserve = { CARD($card, case: "o") } precisa ir sobre { CARD($other, case: "o") }, que ainda está na reserva
link-no-space = nunca será possível esvaziar uma coluna
link-unreachable = { CARD($card, case: "o") } nunca vai alcançar { CARD($other, case: "o") }, não importa como você use as colunas vazias
link-none-first =
    { $count ->
        [one] nunca será possível mover { $cards }, porque essa carta trava todos os lugares para onde poderia ir
       *[other] estas cartas travam umas às outras, então nenhuma delas vai conseguir sair do lugar: { $cards }
    }
link-none-last =
    { $count ->
        [one] é preciso mover { $cards }, mas isso liberaria uma carta que não pode receber nenhuma outra
       *[other] não dá para mover todas estas cartas: { $cards }. A última a sair liberaria uma carta que não pode receber nenhuma outra
    }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] a partida já está ganha
        [one] dá para vencer em { $moves } jogada
       *[other] dá para vencer em { $moves } jogadas
    }
reason-searched = todas as formas de jogar foram testadas, e nenhuma leva à vitória
reason-budget =
    { $nodes ->
        [one] o limite de { $nodes } nó foi atingido
       *[other] o limite de { $nodes } nós foi atingido
    }
reason-cancelled = a busca foi cancelada


## The coach: why a move lost

cause-none = Não há um motivo simples: todas as formas de continuar foram testadas, e todas levam à derrota.
cause-gave-space =
    { $played ->
        [no] Com isso, { CARD($other, case: "o") } ocuparia a coluna vazia.
       *[yes] Com isso, { CARD($other, case: "o") } ocupou a coluna vazia.
    }
cause-needed-space = { CARD($card, case: "O") } precisava dela antes.
cause-topped =
    { $played ->
        [no] Isso prenderia { CARD($card, case: "o") } debaixo { CARD($other, case: "do") }, justamente a carta sobre a qual { CARD($card, case: "o") } precisa ir.
       *[yes] Isso prendeu { CARD($card, case: "o") } debaixo { CARD($other, case: "do") }, justamente a carta sobre a qual { CARD($card, case: "o") } precisa ir.
    }
cause-topped-later = Mais adiante, isso prenderia { CARD($card, case: "o") } debaixo { CARD($other, case: "do") }, justamente a carta sobre a qual { CARD($card, case: "o") } precisa ir.
cause-move-first = Era preciso mover { CARD($card, case: "o") } antes.
cause-too-soon = Era cedo demais para distribuir a reserva.
cause-reserve-fills = A reserva não deixaria nenhuma coluna vazia para { CARD($card, case: "o") }.
cause-reserve-topped =
    { $played ->
        [no] A reserva prenderia { CARD($card, case: "o") } debaixo { CARD($other, case: "do") }, justamente a carta sobre a qual { CARD($card, case: "o") } precisa ir.
       *[yes] A reserva prendeu { CARD($card, case: "o") } debaixo { CARD($other, case: "do") }, justamente a carta sobre a qual { CARD($card, case: "o") } precisa ir.
    }
cause-reserve-topped-later = Mais adiante, a reserva prenderia { CARD($card, case: "o") } debaixo { CARD($other, case: "do") }, justamente a carta sobre a qual { CARD($card, case: "o") } precisa ir.
cause-reserve-covered =
    { $played ->
        [no] A reserva colocaria { CARD($cover, case: "o") } sobre { CARD($other, case: "o") }, para onde { CARD($card, case: "o") } precisa ir.
       *[yes] A reserva colocou { CARD($cover, case: "o") } sobre { CARD($other, case: "o") }, para onde { CARD($card, case: "o") } precisa ir.
    }
cause-changed-landing =
    { $played ->
        [no] Isso mudaria quais cartas a reserva vai cobrir.
       *[yes] Isso mudou quais cartas a reserva vai cobrir.
    }
cause-landing-fills = Ela não deixaria nenhuma coluna vazia para { CARD($card, case: "o") }.
cause-landing-tops = Ela prenderia { CARD($card, case: "o") } debaixo { CARD($other, case: "do") }, justamente a carta sobre a qual { CARD($card, case: "o") } precisa ir.
cause-landing-covers = Ela cobriria { CARD($other, case: "o") }, para onde { CARD($card, case: "o") } precisa ir.
cause-gave-target =
    { $played ->
        [no] Isso colocaria { CARD($cover, case: "o") } sobre { CARD($other, case: "o") }, para onde outra carta precisa ir primeiro.
       *[yes] Isso colocou { CARD($cover, case: "o") } sobre { CARD($other, case: "o") }, para onde outra carta precisava ir primeiro.
    }
cause-moved-too-soon =
    { $played ->
        [no] Seria cedo demais para essa jogada.
       *[yes] Era cedo demais para essa jogada.
    }
cause-deal-first = Era preciso distribuir a reserva antes.


## The coach: Review

finding-won =
    { $traps ->
        [0] Você venceu.
        [one] Você venceu e evitou { $traps } jogada que levaria à derrota.
       *[other] Você venceu e evitou { $traps } jogadas que levariam à derrota.
    }
finding-still-winnable = Ainda dá para vencer esta partida.
finding-never-winnable = Era impossível vencer esta partida desde o início.
finding-undecided = O treinador não conseguiu saber se ainda dá para vencer esta partida.
finding-lost-sometime = Não dá mais para vencer esta partida, mas o treinador não conseguiu saber desde quando.
finding-mistake = Não dava mais para vencer depois da jogada { $number }: { move-name }.
finding-bad-luck = A jogada { $number }, { move-name }, fazia sentido, mas levou à derrota por causa das cartas fechadas.
finding-would-keep = Com estas jogadas, ainda daria para vencer:
review = Análise
    .move = Jogada { $number }: { move-name }.
    .winnable = Ainda dá para vencer.
    .unwinnable = Não dá para vencer.
    .undecided = O treinador não conseguiu saber se dá para vencer.
    .already-lost = A partida já estava perdida, mas você não tinha como ver isso.
    .hidden = Ver cartas fechadas
    .why-lost = Por que perdi?
    .winning = Como vencer
    .these-keep = Com estas jogadas, ainda dá para vencer: { $moves }.
    .hindsight = Só quem conhecesse as cartas fechadas poderia saber.
    .trap =
        { $count ->
            [1] Aqui você evitou uma armadilha. Esta jogada levaria à derrota: { $moves }. Experimente para ver por quê.
           *[other] Aqui você evitou uma armadilha. Estas jogadas levariam à derrota: { $moves }. Experimente uma para ver por quê.
        }
    .others =
        { $others ->
            [one] mais { $others } jogada
           *[other] mais { $others } jogadas
        }
    .losing-move = Jogada fatal
    .why-not = Por que não?
    .next-trap = Outra armadilha
    .first-trap = 1ª armadilha
    .next-mistake = Próximo erro
    .first-mistake = Primeiro erro
    .settles-nothing = Essa carta pode voltar para onde estava, então a escolha que importa ainda está por vir. Tente a próxima jogada.
that-loses = Depois dessa jogada, não dá mais para vencer.
review-keeps = Isso! Depois dessa jogada, ainda dá para vencer.
    .offer = Com as jogadas que você testou na Análise, ainda dá para vencer.
    .keep = Continuar daqui
review-wins = Você venceu! Essas jogadas concluem a partida.
    .offer = Na Análise, você descobriu como vencer. Dá para salvar como vitória com ajuda.
    .keep = Salvar vitória
timeline = Linha do tempo
    .end = Após a última jogada
    .previous = Jogada anterior
    .next = Próxima jogada


## The coach: skill and luck

skill = Habilidade
    .percent = { $percent }%
    .figure = Habilidade { $percent }%
    .meaning = A habilidade é de 100% se você não cometeu nenhum erro claro, e cada erro a diminui. A sorte fica acima de 0 se as cartas fechadas ajudaram, e abaixo de 0 se atrapalharam. O gráfico mostra a chance que um bom jogador teria de vencer, sem espiar as cartas.
luck =
    { $size ->
        [0] Sorte { $points } pontos
        [one] Sorte { $points } ponto
       *[other] Sorte { $points } pontos
    }
odds = Pelo que dava para ver, a chance de vencer era de { $percent }%.
    .mistake = Isso reduziu sua chance de vencer de { $before }% para { $after }%.
    .fatal = Pelo que dava para ver, isso reduziu sua chance de vencer de { $before }% para { $after }%.
    .better = Havia uma jogada melhor: { move-name }.
    .hinted = O treinador indicou esta jogada depois de espiar as cartas fechadas.
    .slip = Um pequeno deslize: sua chance de vencer caiu de { $before }% para { $after }%. Isso não diminui sua habilidade.
    .swing = Com as cartas que você virou, sua chance de vencer passou de { $before }% para { $after }%.
trial-best = Isso! Pelo que dá para ver, não há jogada melhor.
trial-sound = Pelo que dá para ver, isso não é um erro.
trial-mistake = Isso reduz sua chance de vencer de { $before }% para { $after }%.
compare = Comparar
    .move = { move-name } ({ $percent }%)
    .all = Faça uma jogada para testá-la. Chances de vencer: { $moves }.
    .idle = Com estas jogadas você não perde nada, porque a carta pode voltar logo para onde estava: { $moves }.
story-won =
    { $worst ->
        [0] Você venceu sem cometer nenhum erro claro.
       *[other] Você venceu, mas correu um risco desnecessário na jogada { $worst }.
    }
story-so-far =
    { $worst ->
        [0] Até agora, você não cometeu nenhum erro claro.
       *[other] Até agora, seu pior erro foi a jogada { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] A culpa não foi sua: ninguém conseguiria vencer este jogo.
       *[other] Ninguém conseguiria vencer este jogo. Mesmo assim, pelo que dava para ver, a jogada { $worst } foi um erro.
    }
story-bad-luck =
    { $worst ->
        [0] Você não cometeu nenhum erro claro. Perdeu na jogada { $lost } por causa da posição das cartas fechadas.
       *[other]
            { $focus ->
                [0] Você perdeu na jogada { $lost } por causa da posição das cartas fechadas. Mais tarde, a jogada { $worst } foi um erro.
               *[other]
                    { $same ->
                        [1] A jogada { $focus } foi seu pior erro. Depois, você perdeu na jogada { $lost } por causa da posição das cartas fechadas.
                       *[other] A jogada { $focus } foi um erro, e a { $worst }, outro pior. Entre uma e outra, você perdeu por causa da posição das cartas fechadas.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] Você perdeu esta partida por um erro na jogada { $lost }.
       *[other] Você perdeu esta partida por um erro na jogada { $lost }, mas a jogada { $focus } já tinha prejudicado mais as suas chances.
    }


## The coach: why a move was a mistake

why-move =
    { $way ->
        [reserve] Distribuir a reserva
        [card] Colocar { move-name }
       *[other] Mover { move-name }
    }
why-none = { why-move } não faz isso.
why-no-reason = Não há um motivo simples: a diferença só aparece muitas jogadas depois.
why-turns-up = { why-move } permite virar uma carta.
why-leads-to-turn-up = { why-move } permite que { CARD($second, case: "o") } vá sobre { CARD($first, case: "o") }, o que leva a virar uma carta.
why-empties = { why-move } esvazia uma coluna.
why-leads-to-empty = { why-move } permite que { CARD($second, case: "o") } vá sobre { CARD($first, case: "o") }, o que leva a esvaziar uma coluna.
why-readies = { why-move } permite que a reserva caia sobre um Ás ou em uma coluna vazia, onde não trava nada.
why-unburies = { why-move } tira { CARD($first, case: "o") } de baixo { CARD($second, case: "do") }, a carta sobre a qual { CARD($first, case: "o") } precisa ir.
why-frees = { why-move } permite que { CARD($second, case: "o") } vá sobre { CARD($first, case: "o") }.
why-shows-reserve = Distribuir a reserva mostra mais três cartas antes de você escolher.
why-wastes-space = { why-move } gasta uma coluna vazia sem que isso leve a virar uma carta nem a esvaziar outra coluna.
why-takes-kings-space = { why-move } ocupa sua única coluna vazia quando ainda há outro Rei entre as cartas fechadas.
why-takes-last-space = { why-move } ocupa sua única coluna vazia.
why-takes-space = { why-move } gasta uma coluna vazia.
why-covers = Distribuir a reserva cobre { CARD($first, case: "o") }, para onde { CARD($second, case: "o") } precisa ir.
why-deals = Distribuir a reserva gasta sua única chance de usá-la, que poderia ser mais útil depois.
why-unreadies = { why-move } tira de você um Ás ou uma coluna vazia onde a reserva poderia cair sem atrapalhar.
why-buries = { why-move } prende { CARD($first, case: "o") } debaixo { CARD($second, case: "do") }, a carta sobre a qual { CARD($first, case: "o") } precisa ir.
why-takes-target = { why-move } cobre { CARD($first, case: "o") }, para onde uma carta fechada talvez precise ir.
why-piles = { why-move } empilha mais cartas sobre as que estão fechadas.
why-turns-up-in =
    { $moves ->
        [1] { why-move } permite virar uma carta na hora.
       *[other] { why-move } leva a virar uma carta em { move-count }.
    }
why-chain =
    { $moves ->
        [1] { why-move } não abre caminho para nenhuma outra jogada à vista.
       *[other] { why-move } inicia uma cadeia de { move-count }, em que cada uma permite a seguinte.
    }


## The method

habit = Bom hábito: “{ $habit }”.
habit-lead-somewhere = Faça jogadas que levem a algo
    .rule =
        { $hidden ->
            [no] Escolha uma jogada que esvazie uma coluna ou que libere uma carta para receber outra.
           *[yes] Escolha uma jogada que leve a virar uma carta. Se não houver, escolha uma que esvazie uma coluna ou que libere uma carta para receber outra.
        }
habit-open-up = Abra caminho na mesa
    .rule = Escolha uma jogada que leve a virar uma carta ou a esvaziar uma coluna.
habit-turn-up = Vire as cartas o quanto antes
    .rule = Escolha a jogada que leve a virar uma carta em menos passos.
habit-keep-unburied = Não prenda as cartas
    .rule = Não prenda uma carta debaixo daquela sobre a qual ela precisa ir, como um 7 debaixo do 8 que deveria recebê-lo. Se isso já aconteceu, tire a pilha de cima assim que puder.
habit-keep-spaces = Poupe as colunas vazias
    .rule =
        { $hidden ->
            [no] Só ocupe uma coluna vazia se isso levar a esvaziar outra.
           *[yes] Só ocupe uma coluna vazia se isso levar a virar uma carta ou a esvaziar outra coluna.
        }
habit-save-targets = Deixe lugar para as cartas fechadas
    .rule = Não cubra uma carta que mais tarde possa receber uma das cartas fechadas.
habit-long-chain = Prefira cadeias longas
    .rule = Escolha a jogada que inicia a cadeia mais longa. Não precisa contar além de cinco jogadas.
habit-hold-reserve = Prepare-se para a reserva
    .rule = Deixe a reserva para mais tarde. Procure ter as colunas 1 a 3 vazias ou terminando com um Ás, já que o Ás não recebe nenhuma carta mesmo.


## Puzzles

puzzles = Enigmas
    .not-loaded = Desculpe: uma parte da página não carregou. Tente recarregar.
puzzle = Enigma { $number } · { grade-name }
    .own = Um erro seu
    .lose = Qual jogada leva à derrota? Faça essa jogada. Com qualquer outra, ainda dá para vencer.
    .win = Vença a partir daqui.
    .best = Encontre a melhor jogada.
    .mistake = Você cometeu um erro aqui. Encontre uma jogada melhor.
    .not-best = Não é essa. Há uma jogada melhor do que { move-name }.
    .shown-best = A melhor jogada é { move-name }.
    .settles-nothing = Essa carta poderia voltar logo para onde estava, então escolha outra jogada.
    .played = Na sua partida, a jogada foi { move-name }.
    .next = Próximo enigma
    .show-answer = Ver a resposta
    .play-marked = Faça a jogada destacada.
    .solved = Resolvido!
    .followed = Essa é a resposta.
    .trap = A armadilha era esta jogada: { move-name }.
    .see-trap = Ver a armadilha
    .hint = Observe esta jogada: { move-name }. O que ela travaria?
    .found-loser = Resolvido! A jogada que leva à derrota é { move-name }.
    .shown-loser = A jogada que leva à derrota é { move-name }.
    .keeps = Não, ainda dá para vencer depois dessa jogada ({ move-name }), por isso ela foi desfeita.
    .go-on = Boa! Continue até vencer.
    .share = Compartilhar enigma
    .shared = { $site }, enigma { $number }:


## The lesson

welcome =
    { $suits ->
        [alternating] Objetivo: ordenar do Rei ao Ás, alternando vermelhas e pretas.
       *[other] Objetivo: ordenar cada naipe, do Rei ao Ás.
    }
    .face-down = Cartas fechadas
    .lesson = Tutorial de 1 minuto
lesson = Tutorial
    .step = { $number }/{ $total } · { $words }
    .target =
        { $suits ->
            [alternating] Uma carta só vai sobre outra da cor oposta que vale um a mais, e só se esta não estiver coberta.
           *[other] Uma carta só vai sobre a do mesmo naipe que vale um a mais, e só se esta não estiver coberta.
        } Toque { CARD($card, case: "no") } da coluna 2 para colocar essa carta sobre { CARD($target, case: "o") }, ou arraste-a até lá.
    .block = Uma carta coberta também pode ser movida, e leva junto tudo o que está por cima. Toque { CARD($card, case: "no") } da coluna 7 para colocar essa carta sobre { CARD($target, case: "o") }.
    .space =
        { $space ->
            [any-card] Qualquer carta pode ocupar uma coluna vazia.
           *[king] Só um Rei pode ocupar uma coluna vazia.
        } Toque { CARD($card, case: "no") } para levar essa carta à coluna 2.
    .fold = As cartas que já estão em ordem, como as que vão { CARD("QH", case: "do") } até { CARD("9H", case: "o") }, ficam agrupadas em uma faixa mais escura.
    .reserve = O monte de cartas fechadas, no canto de cima, é a reserva. Toque nela. Uma vez por partida, ela põe uma carta em cada uma das três primeiras colunas.
    .spare = As duas cartas no canto de cima são a reserva. Jogue cada uma quando ela se encaixar. Toque { CARD($card, case: "no") } para colocar essa carta sobre { CARD($target, case: "o") }.
    .run =
        Toque { CARD($card, case: "no") } da coluna 4 para colocar essa carta sobre { CARD($target, case: "o") }. { $suits ->
            [alternating] Treze cartas em ordem, do Rei ao Ás, formam uma sequência e saem da mesa. Com quatro sequências, você vence.
           *[other] Um naipe em ordem, do Rei ao Ás, forma uma sequência e sai da mesa. Com quatro sequências, você vence.
        }
    .trap = Algumas jogadas levam à derrota. Experimente uma: toque { CARD($card, case: "no") } da coluna 4 para colocar essa carta sobre { CARD($target, case: "o") }.
    .done = Agora você conhece as regras. Algumas jogadas levam à derrota, então pense antes de jogar. Com “{ undo }”, você volta atrás em qualquer jogada.
    .over = O tutorial terminou. Escolha “Começar a jogar”.
    .undo = Em uma partida, é só usar “Desfazer”.
    .other-move = Essa jogada também vale. Por enquanto, faça a que está destacada.
    .skip = Pular
    .start-playing = Começar a jogar


## The guide

guide = Como jogar
    .rules = Regras
    .method = Método
    .relatives = Similares
guide-goal = O objetivo
    .text =
        { $suits ->
            [alternating] Forme sequências do Rei ao Ás, alternando cartas vermelhas e pretas. Cada sequência completa sai da mesa sozinha, e com quatro você vence.
           *[other] Forme sequências do mesmo naipe, do Rei ao Ás. Cada sequência completa sai da mesa sozinha, e com quatro você vence.
        }
guide-moving = Como mover
    .text =
        { $suits ->
            [alternating] Toque em qualquer carta aberta ou arraste-a, mesmo que esteja debaixo de muitas outras. Ela leva junto todas as que a cobrem. Vai sobre uma carta da outra cor que valha um a mais e esteja no fim de outra coluna. Se houver mais de uma, o toque escolhe a mais lógica ou pergunta qual você quer; ao arrastar, é sempre você quem escolhe.
            [four] Toque em qualquer carta aberta ou arraste-a, mesmo que esteja debaixo de muitas outras. Ela leva junto todas as que a cobrem. Vai sobre a carta do mesmo naipe que vale um a mais (espadas sobre espadas, copas sobre copas), que precisa estar no fim de outra coluna. Segure uma carta para ver onde está o destino dela.
           *[other] Toque em qualquer carta aberta ou arraste-a, mesmo que esteja debaixo de muitas outras. Ela leva junto todas as que a cobrem. Vai sobre uma carta do mesmo naipe (espadas sobre espadas) que valha um a mais e esteja no fim de outra coluna. Se houver mais de uma, o toque escolhe a mais lógica ou pergunta qual você quer; ao arrastar, é sempre você quem escolhe.
        }
guide-losing = Como se perde
    .text =
        { $reserve ->
            [face-up] A partida trava quando nenhuma carta pode ser movida.
           *[dealt] A partida trava quando a reserva está vazia e nenhuma carta pode ser movida.
        } Nenhuma carta pode ir sobre um Ás, nem sobre outra da mesma coluna. Você pode usar “{ undo }” quantas vezes quiser.
guide-spaces = Colunas vazias
    .text =
        { $space ->
            [any-card] Qualquer carta aberta, com o que estiver sobre ela, pode ocupar uma coluna vazia, mesmo que já esteja em ordem. Com um toque, ela vai sobre a carta que vale um a mais, se puder; se não, vai para uma coluna vazia. Arraste-a para escolher.
           *[king] Só um Rei, com o que estiver sobre ele, pode ocupar uma coluna vazia.
        }
guide-reserve = A reserva
    .text =
        { $reserve ->
            [face-up] As cartas da reserva ficam abertas. Jogue uma de cada vez, quando ela se encaixar. Não dá para colocar nada sobre elas.
           *[dealt] Ela é distribuída uma única vez, quando você quiser, e põe uma carta em cada uma das três primeiras colunas. Em uma mesa de verdade não dá para voltar atrás, mas aqui você pode usar “{ undo }”.
        }
guide-winnable = Quem conhecesse todas as cartas poderia vencer { $percent }% dos jogos do modo { $rules }. “{ new-deal }” escolhe um que tem solução, a menos que você mude isso em “{ settings }”.
guide-method =
    { $reserve ->
        [face-up] Veja todas as jogadas possíveis.
       *[dealt] Veja todas as jogadas possíveis, incluindo a de distribuir a reserva.
    } Fique com as que mais combinam com o primeiro hábito. Dessas, fique com as que mais combinam com o segundo, e assim por diante. No fim, faça qualquer uma das que sobrarem.
    .try = Experimentar
    .wins = De todos os jogos do modo { $rules }, dá para vencer { $random }% jogando ao acaso e { $method }% com este método. Nosso melhor jogador virtual vence { $best }% sem espiar as cartas.
guide-chain = Cadeias
    .text = Uma jogada pode liberar uma carta para receber outra. Essa segunda jogada pode permitir uma terceira, e assim por diante. Juntas, elas formam uma cadeia. Se a cadeia termina virando uma carta, dizemos que a primeira jogada “leva a” virar uma carta. Aqui, as três cartas destacadas podem ser movidas uma após a outra.
guide-cousins = Entre o Spider e o Yukon
    .text = No Escorpião, você vence com sequências, como no Spider, e move qualquer carta com tudo o que está por cima, como no Yukon.
    .rates = O Spider é fácil ou difícil conforme o número de naipes. As taxas de vitória mais citadas, que nós não medimos, são de cerca de 33% no Spider de um naipe, 5% no de quatro naipes e 25% no Yukon.
cousins-game = Paciência
    .scorpion = Escorpião
    .spider = Spider
    .yukon = Yukon
cousins-decks = Baralhos
    .scorpion = um
    .spider = dois
    .yukon = um
cousins-columns = Colunas
    .scorpion = sete
    .spider = dez
    .yukon = sete
cousins-builds = Ordem
    .scorpion = por naipe
    .spider = com qualquer naipe
    .yukon = com cores alternadas
cousins-moves = O que se move
    .scorpion = qualquer carta aberta, com tudo o que a cobre
    .spider = só cartas em ordem, do mesmo naipe
    .yukon = qualquer carta aberta, com tudo o que a cobre
cousins-won = Vitória
    .scorpion = com quatro sequências, cada uma de um naipe
    .spider = com oito sequências, cada uma de um naipe
    .yukon = formando quatro pilhas a partir dos Ases
