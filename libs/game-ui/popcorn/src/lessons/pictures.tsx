import type { CardId } from '@crumbtrail/engine';
import { Icon, type Picture } from '@crumbtrail/ui';
import { art } from '../art';
import { CardFace } from '../CardFace';
import type { lessonMessages } from '../messages/lessons';
import styles from './pictures.module.css';

const card = (id: CardId): Picture['parts'][number] => ({ card: <CardFace id={id} /> });

export const pictures: readonly Picture<keyof (typeof lessonMessages)['en']>[] = [
  {
    title: 'goal.title',
    detail: 'goal.detail',
    parts: [card('truffle'), card('cheese'), { sign: '›' }, { icon: art.popcorn }],
  },
  {
    title: 'turn.title',
    detail: 'turn.detail',
    parts: [card('caramel'), { sign: '+' }, { card: <Icon name={art.sheep} className={styles.back} /> }],
  },
  {
    title: 'fusion.title',
    detail: 'fusion.detail',
    parts: [card('salted'), { sign: '+' }, card('caramel'), { sign: '=' }, card('salted-caramel')],
  },
  {
    title: 'attack.title',
    detail: 'attack.detail',
    parts: [card('burnt-popcorn'), { sign: '×' }, card('butter-extinguisher')],
  },
  {
    title: 'veto.title',
    detail: 'veto.detail',
    parts: [card('hands-off'), { sign: '›' }, card('oh-come-on'), { sign: '›' }, card('not-in-this-cinema')],
  },
];
