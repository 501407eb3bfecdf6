### Brazilian Portuguese. Machine-made, and not yet checked by native speakers.
### The comments for translators are in en.ftl.
###
### Terms: Paciência Scorpion; naipe (paus, ouros, copas, espadas); Ás, Valete, Dama, Rei;
### coluna (vazia); reserva; sequência (run); jogo (a deal); distribuir (to deal); partida (game);
### jogada (move); virada para cima, virada para baixo; desfazer; dica (hint); treinador (coach);
### desafio diário (daily deal); enigma (puzzle); série (streak). The player is "você".
### Hábito (habit); cadeia (chain); o método (the method); pontuação (rating).

language-name = Português
language-direction = ltr


## Cards, lists and games

card = { CARD($card) }
card-name = { rank-name } de { suit-name }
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
    .one =
        { $suit ->
            [C] pau
            [D] ouro
            [H] copa
           *[S] espada
        }
both = { $first } e { $second }
either = { $first } ou { $second }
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
        [reserve] a reserva
        [column] { CARD($card) } para a coluna { $column }
       *[card] { CARD($card) }
    }
    .button =
        { $way ->
            [reserve] Reserva
           *[other] { move-name }
        }
    .order =
        { $way ->
            [reserve] Distribua a reserva
            [column] Mova { CARD($card) } para a coluna { $column }
           *[card] Coloque { CARD($card) } sobre { CARD($target) }
        }
card-in-column =
    { $column ->
        [0] { $face } (na reserva)
       *[other] { $face } (coluna { $column })
    }
    .nth =
        { $nth ->
            [0] { $face } (carta virada para baixo na coluna { $column })
            [1] { $face } (primeira cópia na coluna { $column })
            [2] { $face } (segunda cópia na coluna { $column })
            [3] { $face } (terceira cópia na coluna { $column })
           *[4] { $face } (quarta cópia na coluna { $column })
        }


## The rule sets

rules-open = Aberto
    .summary = Todas as cartas das colunas ficam viradas para cima, então dá para planejar tudo.
    .layout = { layout-seven-columns }
rules-classic = Clássico
    .summary = Doze cartas começam viradas para baixo. É mais difícil e pede um pouco de sorte.
    .layout = { layout-seven-columns } Nas colunas 1 a 4, as três primeiras cartas ficam viradas para baixo, e cada uma é revelada quando não há mais nada sobre ela.
rules-scorpion-ii = Scorpion II
    .summary = Como o Clássico, mas com apenas nove cartas viradas para baixo.
    .layout = { layout-seven-columns } Nas colunas 1 a 3, as três primeiras cartas ficam viradas para baixo, e cada uma é revelada quando não há mais nada sobre ela.
rules-wasp = Vespa
    .summary = Como o Clássico, mas qualquer carta pode ocupar uma coluna vazia.
    .layout = { rules-classic.layout }
rules-three-blind-mice = Três Ratos
    .summary = Dez colunas curtas, nove cartas viradas para baixo e duas de reserva para jogar quando quiser.
    .layout = Um baralho é distribuído em dez colunas de cinco cartas, e as duas que sobram formam a reserva. Nas colunas 8 a 10, as três primeiras cartas ficam viradas para baixo, e cada uma é revelada quando não há mais nada sobre ela.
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
layout-of-several-targets = As 52 cartas são distribuídas em sete colunas de sete, e as três que sobram formam a reserva. Nas colunas 1 a 4, as três primeiras cartas ficam viradas para baixo, e cada uma é revelada quando não há mais nada sobre ela.


## The page

site-name = Scorpion
site-title = Paciência Scorpion
site-description = { $title }: grátis, sem distrações e funciona offline.
needs-script = { $name } precisa de JavaScript.
not-started = O jogo não iniciou. Ele precisa de conexão no primeiro acesso e de um navegador de 2022 ou mais recente.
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

toolbar = Jogo
undo = Desfazer
    .nothing = Nada para desfazer.
redo = Refazer
    .nothing = Nada para refazer.
restart = Reiniciar
    .nothing = Você já está no início.
hint = Dica
new-deal = Novo jogo
    .in-lesson = Isso encerraria o tutorial. Para sair dele, escolha “Pular”.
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
only-slides = As jogadas que restam só trocam cartas de lugar e não levam a nada.
no-move-is-left = Não resta nenhuma jogada.


## The board

board = Mesa
    .keys = As setas vão de carta em carta, Enter move uma carta e o ponto de interrogação lista as teclas.
board-fold = De { NAME($first) } até { NAME($last) }, cartas agrupadas
board-column =
    { $cards ->
        [0] Coluna { $column }, vazia
       *[other]
            { $faceDown ->
                [0] Coluna { $column }, { card-count }
                [one] Coluna { $column }, { card-count }, { $faceDown } virada para baixo
               *[other] Coluna { $column }, { card-count }, { $faceDown } viradas para baixo
            }
    }
    .choice = Coluna { $column }
board-reserve = Distribuir a reserva
    .shown = Distribuir a reserva: { $names }
    .spare = Reserva, { card-count }
    .spent = A reserva está vazia
can-take = Pode receber { CARD($follower) }.
which-column = Para qual coluna vai { CARD($card) }?
    .before-reserve = { which-column } A reserva cai nas colunas 1 a { $last }.
fan-advice = Toque e segure uma coluna longa para expandi-la.
one-tap = Um toque basta: { CARD($card) } já se moveu.
    .offer = Prefere tocar na carta e depois no destino?
    .accept = Usar dois toques
    .where = Para usar dois toques, veja “{ settings }”.


## Why a move is refused

refusal-unseen = Essa carta não está virada para cima.
refusal-placed = { CARD($card) } já está sobre { CARD($target) }.
refusal-same-column = { CARD($card) } precisa de { CARD($target) }, que está na mesma coluna.
refusal-covered = { CARD($card) } precisa de { CARD($target) }, que tem carta por cima.
refusal-target-unseen = { CARD($card) } precisa de { CARD($target) }, que ainda não apareceu.
refusal-target-spare = { CARD($card) } precisa de { CARD($target) }, que ainda está na reserva.
refusal-no-space = O Rei precisa de uma coluna vazia.
refusal-king-on-card = O Rei só pode ir para uma coluna vazia.
refusal-not-king = Só um Rei pode ocupar uma coluna vazia.
refusal-on-ace = Nenhuma carta vai sobre um Ás.
refusal-wrong-suit = Naipe errado: { CARD($card) } só vai sobre { CARD($target) }.
refusal-wrong-rank = Valor errado: { CARD($card) } só vai sobre { CARD($target) }.
refusal-none-empty = Nenhuma coluna está vazia.
refusal-no-such-column = Essa coluna não existe.
refusal-slot = A sequência vai sozinha para o lugar dela quando fica completa, do Rei ao Ás.
refusal-reserve-spare = As cartas desta reserva são movidas uma a uma.
refusal-reserve-spent = A reserva está vazia.
refusal-no-target = { CARD($card) } precisa de { $targets } no fim de outra coluna.
refusal-no-other-target = { CARD($card) } já está em ordem, e nenhuma outra coluna termina em { $targets }.
refusal-no-fit = { CARD($card) } só vai sobre { $targets }.
refusal-own-column = { CARD($card) } já está nessa coluna.
refusal-names-source = Neste jogo, a jogada não indica de qual coluna a carta sai.


## Settings

settings = Opções
    .play = Jogo
    .display = Aparência
    .controls = Controles
setting-language = Idioma
    .offline = Esse idioma ainda não foi baixado. Escolha-o de novo quando estiver online.
setting-deals = Novos jogos
    .note = Todas as opções, menos a última, dão um jogo que tem solução
    .level = Pela minha pontuação
    .winnable = Qualquer dificuldade
    .easy = Fácil
    .medium = Médio
    .hard = Difícil
    .expert = Especialista
    .any = Aleatório
setting-verdicts = Dizer a cada jogada se ainda posso vencer
setting-hints = Dicas
    .note = A dica certeira olha as cartas viradas para baixo. A justa só vê o que você vê.
    .winning = Certeiras
    .fair = Justas
setting-movable = Destacar as cartas que podem ser movidas
setting-sound = Som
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
    .note = Não vale no { rules-scorpion-tail }, onde vermelha vai sobre preta
setting-large-print = Letras grandes
setting-left-handed = Modo canhoto
setting-two-taps = Tocar na carta e depois no destino
    .note = Nenhuma carta se move até você dizer para onde
setting-letter-keys = Atalhos com letras
setting-move-buttons = Botões de jogadas
    .note = Todas as jogadas válidas, abaixo das cartas


## Keys

keys = Teclas
key-arrows = Setas
    .use = Ir de carta em carta. Home e End levam às pontas da coluna.
key-enter = Enter
    .use = Mover a carta. Se o jogo pedir uma coluna, digite o número dela.
key-shift-enter = Shift+Enter
    .use = Escolher a coluna: digite o número dela, ou 0 para a 10.
key-card = 8h
    .use = Digite uma carta para ir até ela: ad, 10s, kc. C é paus; D, ouros; H, copas; S, espadas.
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
typed-suit-first = Digite primeiro o valor, como em 8h (8 de copas). A tecla ? lista os atalhos.


## The board in words

legal-moves = Jogadas válidas
    .row = Jogadas
    .space = Para a coluna vazia { $column }
    .to-space = Mover { NAME($card) } para a coluna { $column }
find-card = Procurar carta
    .field = Carta, como dama de espadas ou 8h (h = copas)
    .columns = Colunas
where-collected = { CARD($card) } já saiu com sua sequência.
where-absent = Este jogo não tem { CARD($card) }.
where-unseen = { CARD($card) } ainda não apareceu.
where-reserve = { CARD($card) } está na reserva.
where-column =
    { $cards ->
        [0] { CARD($card) } está no fim da coluna { $column }.
       *[other] { CARD($card) } está na coluna { $column }, com { card-count } por cima.
    }
it-can-move = Dá para mover essa carta.
read-reserve = Reserva: { $contents }.
read-column = Coluna { $column }: { $contents }.
    .empty = Coluna { $column }: vazia.
    .face-down =
        { $cards ->
            [one] { $cards } virada para baixo
           *[other] { $cards } viradas para baixo
        }
    .sequence = de { CARD($first) } até { CARD($last) }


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
said-undone = Jogada desfeita. { NAME($card) } voltou para a coluna { $column }.
    .spare = Jogada desfeita. { NAME($card) } voltou para a reserva.
    .reserve = Jogada desfeita. A reserva voltou ao lugar.
    .restart = Reinício desfeito.
said-dealt = Cartas distribuídas nas colunas 1 a { $last }: { $names }.
said-onto =
    { $cards ->
        [0] { NAME($card) } sobre { NAME($target) }, na coluna { $column }.
       *[other] { NAME($card) } com { card-count } sobre { NAME($target) }, na coluna { $column }.
    }
said-to-space =
    { $cards ->
        [0] { NAME($card) } para a coluna { $column }.
       *[other] { NAME($card) } com { card-count } para a coluna { $column }.
    }
said-column-ends = A coluna { $column } termina em { NAME($card) }.
said-column-empty = A coluna { $column } está vazia.
said-reserve-holds = A reserva tem { $names }.
said-turned-up = Carta revelada: { NAME($card) }.
said-collected = Sequência de { suit-name } completa: { $run } de 4.
    .any = Sequência completa: { $run } de 4.
said-won = Você venceu!


## Deals

choose-deal = Escolher ou enviar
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
    .levels = Scorpion, com um, dois ou quatro naipes
    .relatives = Outras variantes
    .button = Modo de jogo: { $rules }
    .chosen = { $rules }: { $summary }
    .percent = { $percent }%
    .description = { $summary } Dá para vencer { $percent }% dos jogos.
    .note = Cada número é a porcentagem dos jogos que daria para vencer jogando com perfeição e conhecendo todas as cartas. “Novo jogo” escolhe um que tem solução, a menos que você mude isso em Opções.
picker-share = têm solução
daily = Diário
    .entry = Desafio diário
    .play = Jogar o desafio de hoje
    .won = Desafio de hoje concluído
    .waiting = O desafio de hoje espera por você
calendar =
    .earlier = Mês anterior
    .later = Próximo mês
    .won = { $day }, concluído
    .won-late = { $day }, concluído com atraso
    .streak = { $rules } · série diária: { $now }, recorde: { $best }
    .trophy = Você venceu todos os desafios diários deste mês.
    .key = ★ concluído no dia · ☆ concluído com atraso, não conta para a série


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
    .fork = Separou-se de outra cópia desta partida na jogada { $number }, com { move-name }, em { $time }.
    .fork-ahead = Outra cópia desta partida continuou daqui, em { $time }.
game-state =
    { $state ->
        [won] Vitória
        [stuck] Travada
        [unwinnable] Sem solução
        [in-play] Em andamento
       *[unfinished] Inacabada
    }
    .looked-at = { game-state }, apenas visualizada
offer-to-resume = Falta terminar: { game-name.inline }, { $rules }, { move-count }
own-game = Colar ou abrir
    .field = Cole uma posição, um registro de partida, um link ou o número de um jogo
    .play = Jogar
    .file = Abrir arquivo
    .problem = Não foi possível abrir: { $cause }
    .without-server = { $cause } Sem servidor, esta página só lê links, números de jogo e registros ou posições no formato em que ela os salva.
save-as-file = Salvar a partida em arquivo
download-blocked = Se nenhum arquivo foi salvo, os downloads estão bloqueados aqui. Copie este texto para { $file }.
copy-deal-link = Copiar link deste jogo
copy-game-link = Copiar link com minhas jogadas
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
problem-rules = as regras devem ser { $names }.
problem-link-rules = as regras podem ser { $names }, e não “{ $text }”.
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
problem-version = o registro é da versão “{ $text }”, e não da 1.
problem-deal-and-position = um registro começa de um número de jogo ou de uma posição, não dos dois.
problem-columns = um registro precisa de uma linha deal: ou das colunas de 1: a { $columns }:.
problem-no-face-down = o modo { $rules } não tem cartas viradas para baixo.
problem-reserve-face-up = no modo { $rules }, a reserva fica virada para cima.
problem-card-twice = { CARD($card) } aparece duas vezes.
problem-card-missing = falta { CARD($card) }.
problem-reserve-size =
    { $reserve ->
        [dealt] a reserva deve ter { $size } cartas ou nenhuma.
       *[face-up] a reserva deve ter no máximo { $size } cartas.
    }
problem-no-card = “{ $text }” não é uma carta.
problem-down-on-up = a carta { $code }, virada para baixo, está sobre uma virada para cima.
problem-puzzle-number = os enigmas vão de 1 a { $last }; “{ $text }” não existe.
problem-puzzle-coach = os enigmas dependem do treinador, que não funciona aqui.
problem-file-too-large = o arquivo tem mais de 10 MB.
problem-file-cut-short = o arquivo está incompleto ou corrompido.
problem-file-foreign = o arquivo não contém estatísticas do Scorpion.
problem-file-no-version = o arquivo não tem uma versão válida.
problem-file-newer = o arquivo é da versão { $version }, de um Scorpion mais recente.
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
problem-card-too-often = { CARD($card) } aparece mais de { $copies } vezes.
problem-card-foreign = este jogo não tem { CARD($card) }.


## A win

win = Você venceu!
    .another = Jogar outra
    .late = Vitória com atraso, então não conta para a série diária.
    .records = Novo recorde: { $records }
    .theirs = Esta partida foi vencida
record-name =
    { $record ->
        [time] tempo
        [moves] jogadas
       *[streak] série de vitórias
    }
streak = Série
    .shared = Série de vitórias: { $length }.
daily-streak = Série diária
    .shared = Série diária: { $length }.
share-win = Compartilhar vitória
    .helped = { $site }, { game-name.inline } ({ $kind-of-deal }): venci em { move-count }, { $time }, com ajuda.
    .shown = { $site }, { game-name.inline } ({ $kind-of-deal }): venci em { move-count }, { $time }, com a ajuda de “Ver solução”.
    .late = Desafio concluído com atraso.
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
    .in-play = { $games } em curso
    .won = Vitórias
    .percent = { $percent }%
    .best = recorde: { $best }
    .records = Recordes
    .unassisted = Sem ajuda
    .assisted = Com ajuda
    .wins = Vitórias
    .best-time = Melhor tempo
    .fewest-moves = Menos jogadas
    .recent = Partidas recentes
    .help = com { $kinds }
    .replay = Repetir
    .action = { $action }: { game-name }
    .note = Uma partida conta como derrota quando você a abandona, a menos que o jogo seja comprovadamente sem solução.
    .not-saving = Este navegador não está salvando os resultados. Exporte-os para não perdê-los.
rating = Pontuação { $rating }
    .meaning = A pontuação depende das suas decisões, não da sorte. Uma partida é avaliada depois que termina, e só contam as jogadas feitas antes da primeira vez que você usou “Desfazer” ou alguma ajuda.
    .chart = Sua pontuação após as últimas partidas, a partir da mais antiga: { $ratings }.
    .random = Jogadas ao acaso { $rating }
    .method = O método { $rating }
    .best = Melhor jogador virtual { $rating }
    .habit = O hábito que mais lhe fez falta ultimamente: “{ $habit }”.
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
    .since = Contando desde que foram zeradas ({ $day }).
    .undo = Restaurar estatísticas
    .done = A contagem de { $rules } recomeça. Suas estrelas diárias ficam.
    .undone = As partidas anteriores de { $rules } voltam a contar.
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
           *[other] { $count } enigmas e erros
        }
    .cleared = Partidas que ficam fora das estatísticas por terem sido zeradas: { $count }.
learning = Aprendizado
    .solved = Enigmas
    .first-go = De primeira
    .mistakes = Seus erros
    .note = Quando você já sabe que uma partida está perdida, seu pior erro nela volta como enigma.


## The coach: hints

hint-sentence = { $hint }.
hint-peeked = { $hint }. Esta dica usou uma carta oculta
hint-move =
    { $way ->
        [reserve] Distribuir a reserva
        [column] Mover { CARD($card) } para a coluna { $column }
       *[card] Colocar { CARD($card) } sobre { CARD($target) }
    }
hint-shifts = { hint-move } muda o lugar onde a reserva vai cair
hint-finishes = { hint-move } completa a sequência de { $suits }
hint-uses-spare = { hint-move } usa uma carta da reserva
hint-empties = { hint-move } esvazia a coluna { $source }
hint-turns-up = { hint-move } revela uma carta
hint-frees = { hint-move } libera { CARD($first) } para { CARD($second) }
hint-uncovers = { hint-move } deixa { CARD($first) } livre
hint-leads-to-turn-up = { hint-frees }, o que leva a revelar uma carta
hint-leads-to-empty = { hint-frees }, o que leva a esvaziar uma coluna
hint-readies = { hint-move } deixa um Ás ou uma coluna vazia onde a reserva vai cair
hint-unburies = { hint-move } tira { CARD($first) } de baixo de { CARD($second) }, uma carta sobre a qual deveria ir
hint-habit = { $hint }. Hábito: “{ $habit }”
hint-simple = { move-name.order }.
    .because = { hint-simple } É uma dica básica: { $excuse }
hint-finishes-run = { hint-move } completa uma sequência
hint-slides = { hint-move } abre caminho para outra jogada


## The coach: verdicts

thinking = Pensando…
no-answer = Sem resposta: { $excuse }
no-verdict = Sem veredito: { $excuse }
excuse-turned-off = o treinador está desativado aqui.
excuse-no-workers = Web Workers não são permitidos aqui.
excuse-no-webassembly = WebAssembly não é permitido aqui.
excuse-not-loaded = o treinador não carregou.
excuse-not-started = o treinador não iniciou.
excuse-broke-down = o treinador parou de funcionar.
excuse-too-long = o treinador demorou demais.
excuse-wrong-line = o treinador encontrou um caminho que não leva à vitória.
can-i-win = Ainda dá para vencer?
    .short = Ainda dá?
    .aside = Volte à sua partida para perguntar isso.
verdict-winnable = Sim, ainda dá para vencer esta partida.
verdict-unwinnable = Não, não dá para vencer esta partida.
verdict-never-winnable = Não, não dá para vencer esta partida. Era impossível desde o início.
verdict-undecided = Não deu para saber: o tempo do treinador acabou antes de ele descobrir.
verdict-lost-by = Não. { $finding }
verdict-lost-as-dealt = Era impossível vencer desde o início.
unseen-reason = O motivo envolve cartas que você ainda não viu.
    .reveal = Revelar cartas
rewind = Retroceder
    .done = Você voltou para antes da jogada { $number }, quando ainda dava para vencer. Use “Refazer” para avançar de novo.
    .needless = Não precisa: ainda dá para vencer esta partida.
    .undecided = O treinador não encontrou uma posição anterior em que dê para vencer.
show-me = Ver solução
    .step = Avançar
    .unwinnable = Daqui não dá para vencer esta partida.
    .undecided = O tempo do treinador acabou antes de ele achar um jeito de vencer.
move-of = Jogada { $number } de { $total }


## The coach: a knot

knot = Ver as cartas travadas
    .step-through = Passo a passo
    .page = { $first } a { $last } de { $total }:
    .next = Avançar
    .done = Pronto
    .clause = { $clause };
    .last-clause = { $clause }.
    .no-space = Nunca será possível esvaziar uma coluna: { $cards } cartas dependem umas das outras.
    .king = Nunca será possível esvaziar uma coluna, então { CARD($card) } não tem para onde ir.
    .ring = { $cards } cartas dependem umas das outras, então nenhuma pode sair primeiro.
link-on-target = { CARD($card) } precisa de { CARD($other) }, carta que está por baixo, ainda oculta, e por isso nunca será revelada
link-buried = { CARD($card) } precisa de { CARD($other) }, que está debaixo de { $rest }
link-face-down = { CARD($card) } é uma carta virada para baixo, com { CARD($other) } por cima
link-rides = { CARD($card) } precisa de { CARD($other) }, que continua por cima até { $rest } sair do lugar
link-king = { CARD($card) } precisa de uma coluna vazia ou de uma sequência completa, e estas cartas impedem as duas coisas
link-in-reserve = { CARD($card) } precisa de { CARD($other) }, que ainda está na reserva
link-no-space = nunca será possível esvaziar uma coluna
link-unreachable = { CARD($card) } nunca vai alcançar { CARD($other) }, não importa como as colunas vazias sejam usadas
link-none-first =
    { $count ->
        [one] { $cards } nunca vai sair do lugar, pois bloqueia todos os destinos que poderia ter
       *[other] estas cartas dependem umas das outras, então nenhuma pode sair primeiro: { $cards }
    }
link-none-last =
    { $count ->
        [one] { $cards } está sobre uma carta que não tem mais nenhuma outra para receber
       *[other] a última destas cartas a sair vai liberar uma carta que não tem mais nenhuma para receber: { $cards }
    }
link-cards = { $first }, { $second }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] a partida já está ganha
        [one] dá para vencer em { $moves } jogada
       *[other] dá para vencer em { $moves } jogadas
    }
reason-searched = todos os caminhos foram testados, e nenhum leva à vitória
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
        [no] Com isso, { CARD($other) } ficaria com a coluna vazia.
       *[yes] Com isso, { CARD($other) } ficou com a coluna vazia.
    }
cause-needed-space = { CARD($card) } precisava dela antes.
cause-topped =
    { $played ->
        [no] Isso prenderia { CARD($card) } debaixo de { CARD($other) }, justamente a carta sobre a qual deveria ir.
       *[yes] Isso prendeu { CARD($card) } debaixo de { CARD($other) }, justamente a carta sobre a qual deveria ir.
    }
cause-topped-later = Mais adiante, isso prenderia { CARD($card) } debaixo de { CARD($other) }, justamente a carta sobre a qual deveria ir.
cause-move-first = Era preciso mover { CARD($card) } antes.
cause-too-soon = Era cedo demais para distribuir.
cause-reserve-fills = A reserva não deixaria nenhuma coluna vazia para { CARD($card) }.
cause-reserve-topped =
    { $played ->
        [no] A reserva prenderia { CARD($card) } debaixo de { CARD($other) }, justamente a carta sobre a qual deveria ir.
       *[yes] A reserva prendeu { CARD($card) } debaixo de { CARD($other) }, justamente a carta sobre a qual deveria ir.
    }
cause-reserve-topped-later = Mais adiante, a reserva prenderia { CARD($card) } debaixo de { CARD($other) }, justamente a carta sobre a qual deveria ir.
cause-reserve-covered =
    { $played ->
        [no] A reserva colocaria { CARD($cover) } sobre { CARD($other) }, a carta de que { CARD($card) } precisa.
       *[yes] A reserva colocou { CARD($cover) } sobre { CARD($other) }, a carta de que { CARD($card) } precisa.
    }
cause-changed-landing =
    { $played ->
        [no] Isso mudaria o lugar onde a reserva vai cair.
       *[yes] Isso mudou o lugar onde a reserva vai cair.
    }
cause-landing-fills = Ela não deixaria nenhuma coluna vazia para { CARD($card) }.
cause-landing-tops = Ela prenderia { CARD($card) } debaixo de { CARD($other) }, justamente a carta sobre a qual deveria ir.
cause-landing-covers = Ela cobriria { CARD($other) }, a carta de que { CARD($card) } precisa.
cause-gave-target =
    { $played ->
        [no] Com isso, { CARD($cover) } ficaria com a carta { CARD($other) }.
       *[yes] Com isso, { CARD($cover) } ficou com a carta { CARD($other) }.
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
        [one] Você venceu e escapou de { $traps } armadilha pelo caminho.
       *[other] Você venceu e escapou de { $traps } armadilhas pelo caminho.
    }
finding-still-winnable = Ainda dá para vencer esta partida.
finding-never-winnable = Esta partida era impossível desde o início.
finding-undecided = O treinador não conseguiu saber se ainda dá para vencer esta partida.
finding-lost-sometime = Não dá mais para vencer esta partida, mas o treinador não conseguiu saber desde quando.
finding-mistake =
    { $way ->
        [reserve] Distribuir a reserva, na jogada { $number }, custou a vitória.
        [column] A jogada { $number }, { CARD($card) } para a coluna { $column }, custou a vitória.
       *[card] A jogada { $number }, { CARD($card) }, custou a vitória.
    }
finding-bad-luck = Pelo que você podia ver, a jogada { $number }, { move-name }, não foi um erro, mas custou a vitória por causa das cartas ocultas.
finding-would-keep = Com estas jogadas, ainda daria para vencer:
review = Análise
    .move = Jogada { $number }, { move-name }.
    .winnable = Ainda dá para vencer.
    .unwinnable = Não dá para vencer.
    .undecided = O treinador não conseguiu saber se dá para vencer.
    .already-lost = A partida já estava perdida, mas você não tinha como ver isso.
    .hidden = Cartas ocultas
    .why-lost = Por que perde
    .winning = Como vencer
    .these-keep = Com estas jogadas, ainda dá para vencer: { $moves }.
    .hindsight = Só quem conhecesse as cartas ocultas poderia saber.
    .trap = Aqui, uma jogada errada custaria a vitória: { $moves }. Experimente para ver por quê.
    .and-more = { $moves } e mais { $others }
    .losing-move = Jogada fatal
    .why-not = Por que não?
    .next-trap = Outra armadilha
    .first-trap = 1ª armadilha
    .next-mistake = Outro erro
    .first-mistake = 1º erro
    .settles-nothing = Dá para reverter essa jogada, então ela não custa nada. Tente a próxima.
that-loses = Assim a vitória escapa.
review-keeps = Isso! Assim ainda dá para vencer.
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
    .meaning = A habilidade é a parte das suas chances que você soube manter. A sorte indica quantos pontos sua chance de vencer subiu ou caiu conforme as cartas ocultas apareceram. O gráfico mostra essa chance para quem joga bem e não espia as cartas.
luck =
    { $size ->
        [0] Sorte { $points } pontos
        [one] Sorte { $points } ponto
       *[other] Sorte { $points } pontos
    }
odds = Pelo que dava para ver, a chance de vencer era de { $percent }%.
    .mistake = Isso reduziu sua chance de vencer de { $before }% para { $after }%.
    .better = Era melhor jogar { move-name }.
    .hinted = O treinador indicou esta jogada conhecendo as cartas ocultas.
    .slip = Um pequeno deslize, de { $before }% para { $after }%, que não reduz a habilidade.
    .swing = Com o que foi revelado, sua chance de vencer passou de { $before }% para { $after }%.
trial-best = Isso! Pelo que dá para ver, não há jogada melhor.
trial-sound = Pelo que dá para ver, isso não é um erro.
trial-mistake = Isso reduz sua chance de vencer de { $before }% para { $after }%.
compare = Comparar
    .move = { move-name }: { $percent }%
    .all = Faça uma jogada para testá-la. Chance de vencer ao jogar { $moves }.
    .idle = Estas jogadas podem ser revertidas e não custam nada: { $moves }.
story-won =
    { $worst ->
        [0] Você venceu sem cometer nenhum erro claro.
       *[other] Você venceu, mas correu um risco desnecessário na jogada { $worst }.
    }
story-so-far =
    { $worst ->
        [0] Até agora, você não cometeu nenhum erro claro.
       *[other] Até agora, sua pior decisão foi a jogada { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] A culpa foi das cartas: ninguém conseguiria vencer esta partida.
       *[other] Ninguém conseguiria vencer esta partida, mas, pelo que você podia ver, a jogada { $worst } foi um erro.
    }
story-bad-luck =
    { $worst ->
        [0] As cartas ocultas fizeram você perder na jogada { $lost }. Você não cometeu nenhum erro claro.
       *[other]
            { $focus ->
                [0] As cartas ocultas fizeram você perder na jogada { $lost }. Além disso, a jogada { $worst } foi um erro.
               *[other]
                    { $same ->
                        [1] A jogada { $focus } foi seu erro mais grave, e as cartas ocultas fizeram o resto na jogada { $lost }.
                       *[other] A jogada { $focus } foi um erro, e a { $worst }, outro pior. Entre uma e outra, as cartas ocultas fizeram você perder.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] Você perdeu esta partida por um erro na jogada { $lost }.
       *[other] Você perdeu esta partida por um erro na jogada { $lost }, mas a jogada { $focus } tinha custado mais caro.
    }


## The coach: why a move was a mistake

why-move =
    { $way ->
        [reserve] Distribuir a reserva
       *[other] Mover { move-name }
    }
why-none = { why-move } não faz isso.
why-no-reason = Não há um motivo simples: a diferença só aparece muitas jogadas depois.
why-turns-up = { why-move } revela uma carta.
why-leads-to-turn-up = { why-move } libera { CARD($first) } para { CARD($second) }, o que leva a revelar uma carta.
why-empties = { why-move } esvazia uma coluna.
why-leads-to-empty = { why-move } libera { CARD($first) } para { CARD($second) }, o que leva a esvaziar uma coluna.
why-readies = { why-move } deixa um Ás ou uma coluna vazia onde a reserva vai cair.
why-unburies = { why-move } tira { CARD($first) } de baixo de { CARD($second) }, uma carta sobre a qual deveria ir.
why-frees = { why-move } libera { CARD($first) } para { CARD($second) }.
why-shows-reserve = Distribuir a reserva mostra mais três cartas antes de você escolher.
why-wastes-space = { why-move } gasta uma coluna vazia e não leva a esvaziar outra nem a revelar uma carta.
why-takes-kings-space = { why-move } ocupa sua única coluna vazia, e há outro Rei oculto.
why-takes-last-space = { why-move } ocupa sua única coluna vazia.
why-takes-space = { why-move } gasta uma coluna vazia.
why-covers = Distribuir a reserva cobre { CARD($first) }, a carta de que { CARD($second) } precisa.
why-deals = Distribuir a reserva tira sua opção de escolher quando fazer isso.
why-unreadies = { why-move } tira um Ás ou uma coluna vazia onde a reserva poderia cair.
why-buries = { why-move } prende { CARD($first) } debaixo de { CARD($second) }, uma carta sobre a qual deveria ir.
why-takes-target = { why-move } cobre { CARD($first) }, de que uma carta oculta pode precisar.
why-piles = { why-move } empilha mais cartas sobre as que estão viradas para baixo.
why-turns-up-in =
    { $moves ->
        [1] { why-move } revela uma carta na hora.
       *[other] { why-move } leva { move-count } para revelar uma carta.
    }
why-chain =
    { $moves ->
        [1] { why-move } não leva a nenhuma outra jogada à vista.
       *[other] { why-move } inicia uma cadeia de { move-count }, em que cada uma libera a seguinte.
    }


## The method

habit = Hábito: “{ $habit }”.
habit-lead-somewhere = Faça jogadas que levem a algo
    .rule =
        { $hidden ->
            [no] Escolha uma jogada que esvazie uma coluna ou que libere uma carta sobre a qual outra possa ir.
           *[yes] Escolha uma jogada cuja cadeia revele uma carta ou, se não houver, uma jogada que esvazie uma coluna ou libere uma carta sobre a qual outra possa ir.
        }
habit-open-up = Abra caminho na mesa
    .rule = Escolha uma jogada cuja cadeia revele uma carta ou esvazie uma coluna.
habit-turn-up = Revele cartas depressa
    .rule = Escolha a jogada cuja cadeia revele uma carta no menor número de jogadas.
habit-keep-unburied = Não deixe cartas presas
    .rule = Evite empilhar em cima de uma carta justamente aquela sobre a qual ela deve ir e, se isso já aconteceu, tente tirar essa pilha de cima dela.
habit-keep-spaces = Poupe as colunas vazias
    .rule =
        { $hidden ->
            [no] Só ocupe uma coluna vazia se a cadeia dessa jogada esvaziar uma coluna.
           *[yes] Só ocupe uma coluna vazia se a cadeia dessa jogada revelar uma carta ou esvaziar uma coluna.
        }
habit-save-targets = Deixe espaço para as cartas ocultas
    .rule = Não cubra uma carta sobre a qual possa ir outra que você ainda não viu.
habit-long-chain = Prefira cadeias longas
    .rule = Escolha a jogada com a cadeia mais longa, mas não é preciso contar além de cinco jogadas.
habit-hold-reserve = Prepare-se para a reserva
    .rule = Deixe para distribuir a reserva mais tarde e procure ter as colunas 1 a 3 vazias ou terminando em um Ás.


## Puzzles

puzzles = Enigmas
    .not-loaded = Desculpe: uma parte do jogo não carregou. Recarregue a página.
puzzle = Enigma { $number } · { grade-name }
    .own = Um erro seu
    .lose = Qual jogada leva à derrota? Faça essa jogada. Com todas as outras, ainda dá para vencer.
    .win = Vença a partir daqui.
    .best = Encontre a melhor jogada.
    .mistake = Você cometeu um erro aqui. Encontre uma jogada melhor.
    .not-best = Não, há uma opção melhor do que jogar { move-name }.
    .shown-best = O melhor é jogar { move-name }.
    .settles-nothing = Essa carta poderia voltar logo para onde estava, então escolha outra jogada.
    .played = Na sua partida, você escolheu jogar { move-name }.
    .next = Próximo enigma
    .show-answer = Ver a resposta
    .play-marked = Faça a jogada destacada.
    .solved = Resolvido!
    .followed = É isso aí.
    .trap = A armadilha era jogar { move-name }.
    .see-trap = Ver a armadilha
    .hint = Observe { move-name }. O que essa jogada bloquearia?
    .found-loser = Resolvido: jogar { move-name } leva à derrota.
    .shown-loser = O que leva à derrota é jogar { move-name }.
    .keeps = Não, com { move-name } ainda dá para vencer, então a jogada foi desfeita.
    .go-on = Boa! Continue até vencer.
    .share = Compartilhar enigma
    .shared = { $site }, enigma { $number }:


## The lesson

welcome =
    { $suits ->
        [alternating] Objetivo: ordenar do Rei ao Ás, alternando vermelhas e pretas.
       *[other] Objetivo: ordenar cada naipe do Rei ao Ás.
    }
    .face-down = Cartas ocultas
    .lesson = Tutorial de 1 minuto
lesson = Tutorial
    .step = { $number }/{ $total } · { $words }
    .target =
        { $suits ->
            [alternating] Uma carta só vai sobre uma da cor oposta que vale um a mais, e só se esta não estiver coberta.
           *[other] Uma carta só vai sobre a do mesmo naipe que vale um a mais, e só se esta não estiver coberta.
        } Toque em { CARD($card) } na coluna 2 para colocar a carta sobre { CARD($target) }, ou arraste-a até lá.
    .block = Uma carta coberta também pode ser movida, e leva junto tudo o que está por cima. Toque em { CARD($card) } na coluna 7 para colocá-la sobre { CARD($target) }.
    .space =
        { $space ->
            [any-card] Qualquer carta pode ocupar uma coluna vazia.
           *[king] Só um Rei pode ocupar uma coluna vazia.
        } Toque em { CARD($card) } para levá-lo à coluna 2.
    .fold = Uma faixa mais escura, como Q–{ CARD("9H") }, agrupa cartas que já estão em ordem.
    .reserve = O monte virado para baixo, no canto de cima, é a reserva. Toque nela. Uma vez por partida, ela põe uma carta em cada uma das três primeiras colunas.
    .spare = As duas cartas no canto superior são a reserva. Jogue cada uma quando couber. Toque em { CARD($card) } para colocar a carta sobre { CARD($target) }.
    .run =
        Toque em { CARD($card) } na coluna 4 para colocar a carta sobre { CARD($target) }. { $suits ->
            [alternating] Treze cartas em sequência do Rei ao Ás saem da mesa. Com quatro sequências, você vence.
           *[other] Um naipe em sequência do Rei ao Ás sai da mesa. Com quatro sequências, você vence.
        }
    .trap = Algumas jogadas levam à derrota. Experimente uma: toque em { CARD($card) } na coluna 4 para colocar a carta sobre { CARD($target) }.
    .done = Agora você conhece as regras. Algumas jogadas fazem perder, então pense antes. “Desfazer” volta qualquer jogada.
    .over = O tutorial terminou. Escolha “Começar a jogar”.
    .undo = Em uma partida, é só usar “Desfazer”.
    .other-move = Essa jogada também vale. Por enquanto, faça a que está destacada.
    .skip = Pular
    .start-playing = Começar a jogar


## The guide

guide = Como jogar
    .rules = Regras
    .method = Método
    .relatives = Variantes
guide-goal = O objetivo
    .text =
        { $suits ->
            [alternating] Forme sequências do Rei ao Ás, alternando cartas vermelhas e pretas. Cada sequência completa sai da mesa sozinha, e com quatro você vence.
           *[other] Forme sequências do mesmo naipe, do Rei ao Ás. Cada sequência completa sai da mesa sozinha, e com quatro você vence.
        }
guide-moving = Como mover
    .text =
        { $suits ->
            [alternating] Toque em qualquer carta virada para cima ou arraste-a, mesmo que esteja debaixo de muitas outras. Ela leva junto todas as que a cobrem e vai sobre uma carta da outra cor que valha um a mais, no fim de outra coluna. Se houver mais de uma, ao tocar o jogo escolhe a mais lógica ou pergunta; ao arrastar, é sempre você quem escolhe.
            [four] Toque em qualquer carta virada para cima ou arraste-a, mesmo que esteja debaixo de muitas outras. Ela leva junto todas as que a cobrem e vai sobre a carta do mesmo naipe que vale um a mais, desde que esta esteja no fim de outra coluna. Segure uma carta para ver onde está o destino dela.
           *[other] Toque em qualquer carta virada para cima ou arraste-a, mesmo que esteja debaixo de muitas outras. Ela leva junto todas as que a cobrem e vai sobre uma carta do mesmo naipe que valha um a mais, no fim de outra coluna. Se houver mais de uma, ao tocar o jogo escolhe a mais lógica ou pergunta; ao arrastar, é sempre você quem escolhe.
        }
guide-losing = Como se perde
    .text =
        { $reserve ->
            [face-up] A partida trava quando nenhuma carta pode ser movida.
           *[dealt] A partida trava quando a reserva está vazia e nenhuma carta pode ser movida.
        } Nada vai sobre um Ás, e nenhuma carta pode ir sobre outra da mesma coluna. Você pode desfazer quantas vezes quiser.
guide-spaces = Colunas vazias
    .text =
        { $space ->
            [any-card] Qualquer carta virada para cima, com o que estiver sobre ela, pode ocupar uma coluna vazia, mesmo que já esteja em ordem. Com um toque, ela vai sobre a carta que vale um a mais, se puder; se não, vai para uma coluna vazia. Arraste-a para escolher.
           *[king] Só um Rei, com o que estiver sobre ele, pode ocupar uma coluna vazia.
        }
guide-reserve = A reserva
    .text =
        { $reserve ->
            [face-up] Fica virada para cima e nunca é distribuída. Suas cartas são movidas uma a uma, como qualquer outra, e nada vai sobre elas.
           *[dealt] Ela é distribuída uma única vez, quando você quiser, e põe uma carta em cada uma das três primeiras colunas. Em uma mesa de verdade não dá para voltar atrás, mas aqui você pode usar “Desfazer”.
        }
guide-winnable = Conhecendo todas as cartas, dá para vencer { $percent }% dos jogos do modo { $rules }.
guide-method =
    { $reserve ->
        [face-up] Veja todas as jogadas possíveis.
       *[dealt] Veja todas as jogadas possíveis, incluindo a de distribuir a reserva.
    } Siga estes hábitos na ordem e, em cada um, fique só com as jogadas que mais combinam com ele. Depois, faça qualquer uma das que sobrarem.
    .try = Experimentar
    .wins = De todos os jogos do modo { $rules }, jogadas ao acaso vencem { $random }%, este método vence { $method }% e nosso melhor jogador virtual vence { $best }% sem espiar as cartas.
guide-chain = Cadeias
    .text = Uma jogada pode liberar uma carta sobre a qual outra pode ir. Essa segunda jogada pode permitir uma terceira, e assim por diante. A cadeia de uma jogada é a própria jogada mais todas as que ela desencadeia. Aqui, as três cartas destacadas podem ser movidas uma após a outra.
guide-cousins = Entre o Spider e o Yukon
    .text = No Scorpion, você vence com sequências, como no Spider, e move qualquer carta com tudo o que está por cima, como no Yukon.
    .rates = O Spider é fácil ou difícil conforme o número de naipes. As taxas de vitória mais citadas, que nós não medimos, são de cerca de 33% no Spider de um naipe, 5% no de quatro naipes e 25% no Yukon.
cousins-game = Jogo
    .scorpion = Scorpion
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
    .scorpion = qualquer carta virada para cima, com tudo o que a cobre
    .spider = só cartas em ordem, do mesmo naipe
    .yukon = qualquer carta virada para cima, com tudo o que a cobre
cousins-won = Vitória
    .scorpion = com quatro sequências, cada uma de um naipe
    .spider = com oito sequências, cada uma de um naipe
    .yukon = formando quatro pilhas a partir dos Ases
