import type { ReactNode } from 'react';
import { CardFace } from './CardFace';

export function Showcase(): ReactNode {
  return ['picanha', 'caipirinha', 'buscazia'].map((id) => <CardFace key={id} id={id} />);
}
