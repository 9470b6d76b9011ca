import { catalogue } from '@crumbtrail/ui';

export const referenceMessages = catalogue('happy-hour/reference', {
  en: {
    summary:
      'You and your colleagues take turns inviting each other to the corner bar. Everyone at a meal gets <b>all its points</b> and <b>all its damage</b>. Have the most points when the evening ends, and be <b>alive</b> to enjoy it.',

    winning: 'Winning',
    'winning.most': 'The living player with the most points wins. The dead cannot.',
    'winning.ties': 'A tie shares the win. If nobody is alive, nobody wins.',
    'winning.places': 'The living are placed by points, and the dead all tie below them.',

    setup: 'Before the first round',
    'setup.board':
      'Three to six can play. Your board counts points, and damage to four organs: <b>heart</b>, <b>liver</b>, <b>stomach</b> and the <b>star</b>, which stands for whichever one you prize. You get three pills for the whole match.',
    'setup.deal':
      'Everyone gets five cards from a deck of 84, and a salad. The four remedies lie face up and never run out.',
    'setup.invitations': 'The invitations are shuffled, and the one at the bottom shows who invites first.',
    'setup.secrets':
      'There is one invitation for each seat. Hands and the order of both piles are secret, and everything else is open.',

    meal: 'The invitation',
    'meal.guest':
      'The top invitation names the <b>guest</b>. The inviter talks them into it, and serves dishes from the hand.',
    'meal.places':
      'The table holds one <b>main</b> or <b>portion</b>, one <b>drink</b>, one <b>dessert</b>, and any number of different <b>sides</b>.',
    'meal.atLeast':
      'You must serve at least one dish. If you hold none, discard a card, and the meal goes on with an empty table.',

    answers: 'The six answers',
    'answers.plain':
      '<b>Bora</b> takes the meal as it is. <b>Desce mais que tá pouco</b> adds dishes to the free places.',
    'answers.refuse':
      '<b>Tô suave na nave</b> spends a salad to skip the food, and <b>Tô de boa</b> spends water to skip the drink: their points as well as their damage. You may do both, but then you cannot add dishes.',
    'answers.irresistible': 'No salad refuses <b>pizza</b>, and none can be played with <b>bacon</b> on the table.',
    'answers.salad':
      'A salad needs some food to refuse, and covers what is added later. Bacon added later voids it. Water needs a drink, and is played once a meal.',
    'answers.friend':
      '<b>Pera, sempre cabe mais um</b> spends a friend card, beside any answer above, to bring in one more colleague, who answers too.',
    'answers.everyone':
      '<b>Só se for para todo mundo</b> adds the pizza, which brings in everyone. So does a second portion like the one on the table.',
    'answers.order':
      'Diners answer once each, in the order in which they joined, and the inviter never. A friend may bring another, but not along with a dish for everyone. The inviter may serve pizza too. There is no third portion.',

    bill: 'The bill',
    'bill.shares':
      'Each diner gets the full points and damage of every dish that they did not refuse. A main or portion, a side, a drink and a dessert together are worth <b>1 more point</b>.',
    'bill.bonus': 'A diner whose salad stands gets no bonus.',
    'bill.remedies':
      'First you may play water and take <b>remedies</b>, at a pill each. Three protect one organ from this meal; Vomitol undoes the meal, points and all. Most have a side effect.',
    'bill.secret':
      'All diners, the inviter too, choose at once and in secret. Your remedies must all differ, and nothing prevents a side effect.',

    organs: 'When organs fail',
    'organs.lost':
      'An organ at 10 is <b>lost</b>. In later meals, its damage goes to the star. When you lose one, you may swap any of your cards.',
    'organs.overflow':
      'Damage past 10 in the meal that destroys an organ vanishes. Cards to swap are chosen at once and in secret.',
    'organs.death': 'You <b>die</b> when you lose the star, or any three organs.',
    'organs.together':
      'All boards change together. The dead keep that meal’s points, discard their hands and only watch.',

    evening: 'How the evening goes on, and ends',
    'evening.next':
      'The table is cleared, everyone draws back up to six, and the guest invites next. When the invitations run out, they are shuffled again.',
    'evening.closing': 'When the deck is empty, <b>the bar closes</b> and the match ends.',
    'evening.lastRound':
      'After a death comes the <b>last round</b>: the invitations are played out and not shuffled again. If the guest has died, the next invitation names the inviter.',
    'evening.details':
      'The inviter draws first. The dead are taken out of the invitations, and with fewer than two alive the match ends at once.',

    clock: 'When time runs out',
    'clock.defaults':
      'One dish is served for you, your answer is Bora, you take no remedy and you keep your hand. Alone with bots, there is no clock.',

    'group.main': 'Mains',
    'group.main.blurb': 'One a meal. The gold number is points, and the rest is damage.',
    'group.portion': 'Portions',
    'group.portion.blurb': 'They take the main’s place, and are made for sharing.',
    'group.side': 'Sides',
    'group.side.blurb': 'As many as you like, if they all differ.',
    'group.drink': 'Drinks',
    'group.drink.blurb': 'Mostly a matter for the liver.',
    'group.dessert': 'Desserts',
    'group.dessert.blurb': 'Often the course that earns the bonus.',
    'group.answer': 'Answers',
    'group.answer.blurb': 'Ways out of a meal, and a way to drag someone in.',
    'group.remedy': 'Remedies',
    'group.remedy.blurb': 'Never in the deck. Each dose costs a pill, and the damage shown is its side effect.',
  },
});
