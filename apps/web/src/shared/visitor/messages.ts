import { catalogue } from '@crumbtrail/ui';

export const visitorMessages = catalogue('visitor', {
  en: {
    name: 'Your name',
    'name.short': 'A name needs at least {min} letters or digits.',
    'name.long': 'A name can have at most {max} characters.',
    'name.characters': 'A name can have only letters and digits, with single spaces or dashes between them.',
    // One for each of AVATARS, in its order.
    suggestions:
      'Sly Fox,Jolly Panda,Fancy Frog,Brave Lion,Quick Tiger,Cosy Koala,Hungry Bear,Curious Cat,Merry Dog,Lucky Rabbit,Tiny Hamster,Bold Wolf,Witty Raccoon,Sunny Unicorn,Spicy Dragon,Wise Owl,Dapper Penguin,Chatty Parrot,Busy Octopus,Dizzy Dolphin,Calm Turtle,Shy Hedgehog,Salty Otter,Proud Shark',
    avatar: 'Change your avatar',
    members: 'Anyone may watch here, but only members play.',
    'members.signIn': 'Sign in to play',
  },
});
