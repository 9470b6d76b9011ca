import { useEffect, useEffectEvent, useRef } from 'react';
import { pictureOf } from '../controls/Icon';
import { centreOf, centreOfAnchor } from './anchors';
import styles from './motion.module.css';

const FLIGHT_MS = 480;
const EASING = 'cubic-bezier(.3, .7, .3, 1)';
/** More events than this at once mean a reload or a seek, which is not animated. */
const MAX_EVENTS_TO_ANIMATE = 48;

export interface Flight {
  readonly from: string;
  readonly to: string;
  readonly icon: string;
  readonly isFaceDown?: boolean;
}

/** Animates a small card from one anchor to another. It takes no clicks, and nothing waits for it. */
export function fly(flight: Flight, delayMs: number): void {
  const [start, end] = [centreOfAnchor(flight.from), centreOfAnchor(flight.to)];
  if (!start || !end || skipsAnimation()) return;
  const card = document.createElement('div');
  card.className = (flight.isFaceDown ? styles.faceDown : styles.faceUp) ?? '';
  card.append(pictureOf(flight.icon));
  // Inside `main`, so that the card's back inherits the game's theme.
  (document.querySelector('main') ?? document.body).append(card);

  const at = ({ x, y }: DOMPoint): string => `translate(${x}px, ${y}px) translate(-50%, -50%)`;
  const keyframes = [
    { transform: `${at(start)} rotate(-14deg)`, opacity: 1 },
    { opacity: 1, offset: 0.85 },
    { transform: `${at(end)} rotate(10deg) scale(.75)`, opacity: 0 },
  ];
  const animation = card.animate(keyframes, { duration: FLIGHT_MS, delay: delayMs, easing: EASING });
  animation.onfinish = animation.oncancel = () => card.remove();
}

/** Makes an element that has just appeared travel to its place from an anchor. A slam lands from above. */
export function enterFrom(element: HTMLElement, from: string, manner: 'glide' | 'slam'): void {
  const start = centreOfAnchor(from);
  if (!start || skipsAnimation()) return;
  const end = centreOf(element);
  // The room's screen is scaled, so its pixels are not the viewport's.
  const box = element.parentElement ?? element;
  const zoom = box.getBoundingClientRect().width / box.offsetWidth || 1;
  const away = { translate: `${(start.x - end.x) / zoom}px ${(start.y - end.y) / zoom}px`, scale: 0.4, opacity: 0 };
  const raised = { translate: '0 -10px', scale: 1.5, opacity: 1, offset: 0.6, easing: 'cubic-bezier(.7, 0, 1, .5)' };
  const landed = { translate: '0 0', scale: 1, opacity: 1 };
  element.animate(
    manner === 'slam' ? [{ ...away, easing: EASING }, raised, landed] : [{ ...away, easing: EASING }, landed],
    320,
  );
}

/** Calls `onEvents` with the events added since the last render, for sounds and animations. */
export function useNewEvents<Event>(events: readonly Event[], onEvents: (added: readonly Event[]) => void): void {
  const seen = useRef(events.length);
  const announce = useEffectEvent(onEvents);
  useEffect(() => {
    const added = events.slice(seen.current);
    seen.current = events.length;
    if (added.length > 0 && added.length <= MAX_EVENTS_TO_ANIMATE) announce(added);
  }, [events]);
}

/** A hidden tab runs no animation, so its flights would pile up. */
function skipsAnimation(): boolean {
  return document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches;
}
