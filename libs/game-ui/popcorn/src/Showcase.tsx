import type { ReactNode } from 'react';
import { CardFace } from './CardFace';

export function Showcase(): ReactNode {
  return ['salted-caramel', 'hands-off', 'oh-come-on'].map((id) => <CardFace key={id} id={id} />);
}
