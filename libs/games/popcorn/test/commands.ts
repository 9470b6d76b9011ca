export const draw = { type: 'draw' };
export const pass = { type: 'pass' };
export const play = (card, choice = {}) => ({ type: 'play', card, ...choice });
export const fuse = (fusion, slots, target) => ({
  type: 'fuse',
  fusion,
  slots,
  ...(target !== undefined && { target }),
});
export const veto = (card = 'hands-off') => ({ type: 'veto', card });
export const counter = (card = 'oh-come-on') => ({ type: 'counter', card });
export const defend = (card) => ({ type: 'defend', card });
export const keep = (card) => ({ type: 'keep', card });
export const discard = (card) => ({ type: 'discard', card });
