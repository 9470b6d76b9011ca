import { pictureOf } from '../controls/Icon';
import { centreOfAnchor } from './anchors';
import styles from './bubble.module.css';

const BUBBLE_MS = 2800;

/** Shows text or an icon briefly beside an anchor. It does not move, so reduced motion does not hide it. */
export function showBubble(beside: string, content: { icon: string } | { text: string }): void {
  const centre = centreOfAnchor(beside);
  if (!centre || document.hidden) return;
  const bubble = document.createElement('bdi');
  bubble.className = styles.bubble ?? '';
  bubble.append('icon' in content ? pictureOf(content.icon) : content.text);
  document.body.append(bubble);
  bubble.style.left = `${Math.min(centre.x + 14, innerWidth - bubble.offsetWidth - 4)}px`;
  bubble.style.top = `${centre.y - 22}px`;
  setTimeout(() => bubble.remove(), BUBBLE_MS);
}
