import { catalogue } from '@crumbtrail/ui';

export const referenceMessages = catalogue('popcorn/reference', {
  en: {
    summary:
      'You are a sheep at the cinema, with a bucket of five slots. Be the first to fill it with <b>8 points</b> or <b>5 different flavours</b>. On your turn, play one card and draw one. The catch: anyone may <b>veto</b> your move, and anyone may <b>counter</b> the veto.',

    setup: 'Before the film',
    'setup.deal':
      'Two to six can play. Everyone gets five cards from a deck of 80, and luck picks who starts. The 14 fusions wait face up on the menu.',
    'setup.bucket': 'Your bucket has five slots.',
    'setup.order': 'Slots fill from the left, and close up when a card leaves, so the last slot is always the newest.',
    'setup.secrets':
      'Hands and the deck are secret. Buckets, the menu, the trash and how many cards everyone holds are not.',

    turn: 'Your turn',
    'turn.moves':
      'First do one thing: <b>play a card</b>, <b>make a fusion</b> or <b>draw</b>. Then draw a card, always. Play passes to the left.',
    'turn.limit': 'A hand holds seven cards. Extra ones go to the trash.',
    'turn.limitWhen': 'The limit is checked once, at the end of your own turn.',
    'turn.reshuffle': 'When the deck runs out, the trash becomes a new deck. Fusions are left out.',
    'turn.limbo':
      'A played card waits on the table until it works or is stopped. Then, unless it stays in a bucket, it is trashed. A trashed slot takes its toppings with it.',

    cards: 'What you can play',
    'cards.flavour': 'A <b>flavour</b> takes a free slot in your bucket. Repeats are fine, and score their points.',
    'cards.topping': 'A <b>topping</b> adds its points to a plain flavour, never to a fusion.',
    'cards.toppingStacks': 'Toppings take no slot, and one flavour can carry several.',
    'cards.burn': '<b>Burnt Popcorn</b> clogs a free slot in a rival’s bucket, and is worth nothing.',
    'cards.attacks':
      '<b>Seat Kick</b> trashes a rival’s last slot. <b>Sticky Fingers</b> steals a random card from their hand.',
    'cards.actions':
      '<b>Dig Through the Popper</b> shows you three cards to keep one. <b>Usher’s Broom</b> clears one of your own slots.',
    'cards.vip':
      '<b>Golden Kernel</b> is an extra flavour, and <b>Backstage Pass</b> fetches any card but a fusion from the trash.',

    fusions: 'Fusions',
    'fusions.make':
      'With both flavours of a recipe in your bucket, you may trade them, toppings and all, for that fusion. It scores more, frees a slot and has a power.',
    'fusions.full': 'You can fuse with a full bucket. The fusion leaves the menu as soon as you declare it.',
    'fusions.power': 'The power fires once, as the fusion lands. It is not an attack, so defences cannot answer it.',

    vetoes: 'Vetoes and counters',
    'vetoes.any':
      'Anyone else may <b>veto</b> a played card or a fusion, even if it does not touch them. Drawing cannot be vetoed, and neither can a veto.',
    'vetoes.window':
      'After each card, a short window opens for everyone but its player. The first reaction to arrive counts; whoever was slower keeps their card.',
    'vetoes.counter':
      'Each of the two vetoes has its own <b>counter</b>, and anyone may throw it, even to rescue someone else. Then the move can be vetoed afresh, again and again.',
    'vetoes.limits': 'You cannot counter your own veto, and nothing answers a counter.',
    'vetoes.lost':
      'If a veto stands, the move is lost and its player just draws. A vetoed fusion is trashed, but its two flavours stay in the bucket.',

    defences: 'Defences',
    'defences.kinds':
      'When an attack is aimed at you, <b>Butter Extinguisher</b> puts out Burnt Popcorn, and <b>Butter Smear</b> sends any attack on to the player on your left.',
    'defences.veto': 'A defence can be vetoed. The attack is then back on, and can be answered again.',
    'defences.round':
      'A smeared attack can be smeared again, and can hit the sheep who threw it. If it has nothing to hit, it misses.',

    winning: 'Winning',
    'winning.ways': 'You win with <b>8 points</b> in your bucket, or <b>5 different flavours</b>.',
    'winning.count':
      'More than 8 wins too, and toppings count. Each kind of fusion is a flavour of its own. The match ends the moment a move gets someone there.',
    'winning.credits':
      'After 30 turns each, the credits roll and the most points win. Everyone who did not win shares the next place.',

    clock: 'When time runs out',
    'clock.defaults':
      'Your move becomes a draw, and a window simply closes. If you had to keep or discard a card, one is chosen for you. Alone with bots, there is no clock.',

    'group.flavour': 'Flavours',
    'group.flavour.blurb': 'The way to win: points, and variety.',
    'group.fusion': 'Fusions',
    'group.fusion.blurb': 'Never in the deck. Made from two flavours in your bucket.',
    'group.vip': 'VIP cards',
    'group.vip.blurb': 'Few, and worth having.',
    'group.action': 'Actions',
    'group.action.blurb': 'Help yourself.',
    'group.attack': 'Attacks',
    'group.attack.blurb': 'Hinder somebody else.',
    'group.defence': 'Defences',
    'group.defence.blurb': 'Thrown when an attack comes at you.',
    'group.veto': 'Vetoes',
    'group.veto.blurb': 'Thrown at anyone’s move, in anyone’s turn.',
    'group.counter': 'Counters',
    'group.counter.blurb': 'Each cancels the veto that it names.',
  },
});
