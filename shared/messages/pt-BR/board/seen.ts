export const seen = {
  'seen.when': 'Visto em uma requisição real em {time, date, medium}, {time, time, short}.',
  'seen.why.given': 'O Hermes entregou isto em uma requisição real em {time, date, medium}, {time, time, short}.',
  'seen.why.unexpected':
    'O Hermes entregou isto em uma requisição real em {time, date, medium}, {time, time, short}, embora as regras dele digam que está desligado.',
  'seen.why.earlier': 'Uma requisição anterior tinha isto, e nenhum ajuste conhecido o retira.',
  'seen.why.lacking': 'A requisição real de {time, date, medium}, {time, time, short} não tinha isto.',
  'seen.finding':
    'Uma requisição real em {platform} tinha {tools} em {time, date, medium}, embora os ajustes digam o contrário. Uma variável no ambiente do serviço, um plugin ou um Hermes mais novo pode causar isso. Se você desligar uma ferramenta, o plugin a retém.',
  'seen.legend': 'Visto em uma requisição real',
  'seen.watch': 'Observar requisições reais…',
  'seen.watch.hint':
    'Com o plugin, a matriz segue o que o Hermes envia de fato. Ele anota os nomes e os tamanhos das ferramentas, e nenhum conteúdo.',
};
