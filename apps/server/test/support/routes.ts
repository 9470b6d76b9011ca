// Routes as [method, path, body], each with a body that is well formed.

export function tableChanges(id) {
  return [
    ['PATCH', '', { seats: 5 }],
    ['POST', '/seats'],
    ['DELETE', '/seats/0'],
    ['DELETE', '/removals/somebody'],
    ['POST', '/bots', { levels: ['easy'] }],
    ['POST', '/start'],
    ['POST', '/reopen'],
    ['POST', '/latecomers'],
    ['DELETE', '/latecomers'],
    ['POST', '/members', { key: 'wrong' }],
    ['POST', '/chat', { text: 'Hello' }],
    ['POST', '/reports', { user: 'somebody' }],
  ].map(([method, end, body]) => [method, `/tables/${id}${end}`, body]);
}

export function matchChanges(id) {
  return [
    ['commands', { id: 'a', prompt: '1', command: { type: 'draw' } }],
    ['remarks', { text: 'Hello' }],
    ['audience-chat', { text: 'Hello' }],
    ['leave'],
    ['return'],
    ['pause'],
    ['resume'],
  ].map(([end, body]) => ['POST', `/matches/${id}/${end}`, body]);
}

export function matchReads(id) {
  return ['', '/view', '/events', '/remarks', '/result', '/record', '/audience-chat'].map((end) => [
    'GET',
    `/matches/${id}${end}`,
  ]);
}
