export const QUIET_PROMPTS: readonly (readonly [blue: string, purple: string])[] = [
  [
    'Whisper 3 things that a library ghost would be fined for.',
    'Show us, with one finger, that you are having a wonderful time.',
  ],
  [
    'Thread 5 invisible needles. The 4th is being difficult.',
    'What is the quietest way to be furious?',
  ],
  [
    'Picture 7 llamas in an elevator. Which one pressed all the buttons?',
    'Peel an imaginary orange, and find something else inside.',
  ],
  [
    'Trace a 6 on your palm. Now read your fortune from it.',
    'Which piece of furniture would write the best diary?',
  ],
  [
    'Scream for 2 seconds, with the sound off.',
    'Softly name the thing in this room most likely to be a spy.',
  ],
  [
    'You are knitting a scarf for 9 eels. How is it going?',
    'Give a standing ovation without standing or clapping.',
  ],
  ['Murmur 4 ingredients of a perfume for badgers.', 'What does Wednesday look like from behind?'],
  [
    'Balance 8 imaginary teacups on the back of your hand.',
    'Look at your sleeve as if it had just said something wise.',
  ],
  [
    'A moth has 1 question for you. What is it?',
    'Be a portrait in a gallery that dislikes the portrait opposite.',
  ],
  [
    'Fold an invisible sheet of paper 3 times. Tell us what you have made.',
    'Which letter of the alphabet is the most tired?',
  ],
  [
    'Sigh in 2 ways: for a lost kingdom, and for a lost pen.',
    'What would a snail put on its doormat?',
  ],
  [
    'You own 46 very small spoons. Quietly explain why.',
    'Let your face receive good news, and then read the small print.',
  ],
  ['Shush 5 noisy mushrooms, one at a time.', "If silence had a flavour, what would today's be?"],
  [
    'Crack a safe with your fingertips: 7 left, 2 right, 9 left. What is in it?',
    'Find the end of a roll of sticky tape. Lose it again.',
  ],
  [
    'Name 3 hobbies for a retired lighthouse.',
    'Mouth the words "there is a goose behind you" to someone here.',
  ],
  [
    'Hold 1 sleeping bee. Pass it to your other hand.',
    'What is the dullest possible message in a bottle?',
  ],
  [
    'Put the numbers 4, 8 and 3 in order of politeness.',
    'Eat an imaginary cracker during the saddest part of a film.',
  ],
  [
    'You are a cactus. Tell us the highlight of your last 6 years.',
    'Someone is painting your portrait. Slowly improve your pose.',
  ],
  [
    'Play 9 notes on a tiny piano. Wince at the wrong one.',
    'Think of a colour that does not exist. What is it called?',
  ],
  [
    'A very small lawyer lives in your pocket. Pass on 2 pieces of her advice.',
    'Be a candle that has just heard someone start "Happy Birthday".',
  ],
  [
    'Nod 5 times, understanding less with each nod.',
    'What do stairs think of people who take the elevator?',
  ],
  [
    'Write a 4-word postcard from inside a teapot.',
    'Stroke an invisible cat that turns out to be much too long.',
  ],
  [
    'Lose a game of chess in 3 moves. Show us only your face.',
    'Wear an invisible crown that is slightly too big.',
  ],
  [
    'You are a squirrel who buried 8 nuts. Try to remember any of them.',
    'What would you keep in a museum of things that nearly happened?',
  ],
  [
    'Your 7 years of silence are over. Whisper the small complaint that you saved up.',
    'Look innocent. Now look too innocent.',
  ],
  [
    'Give 2 names to a pair of slippers who are no longer speaking.',
    'Break it gently to a sugar cube that rain is on its way.',
  ],
  [
    'Sort 6 invisible buttons into good and evil.',
    'What is the smallest thing that you could be king or queen of?',
  ],
  [
    'Your shadow wants 3 days off. What are its plans?',
    'Tell us a secret about the ceiling, under your breath.',
  ],
  [
    'Wind up a watch that runs 58 years slow. What is the news?',
    'Smile like someone who has hidden a trombone nearby.',
  ],
  [
    'Tiptoe 2 fingers past your other hand, which is asleep.',
    'What would a stone put on its list of things to do?',
  ],
  [
    'Choose 9 of anything to take to a desert island. They must all be the same.',
    'Be a goldfish who has just remembered everything.',
  ],
  [
    'Bid at a silent auction with 1 nostril. You have bought a castle.',
    'Which sound would you like to keep in a jar?',
  ],
  [
    'Feel in 4 pockets for your ticket, with growing dread. It is in your hand.',
    'Disagree with us completely, using only your shoulders.',
  ],
  [
    'Think of 5 blue things. Tell us only the most disappointing.',
    'Be a security camera that has fallen in love.',
  ],
  [
    'Lick 3 stamps. The third tastes of something surprising.',
    'Confide in us what the Mona Lisa is sitting on.',
  ],
  [
    'A queue of 7 ants has reached your desk. Serve the first.',
    'Slowly notice that you have had hands all along.',
  ],
  [
    'Write the number 82 in the air, in very expensive handwriting.',
    'Walk an invisible ant on a leash. It has seen a crumb.',
  ],
  [
    'Award 1 tiny medal to whoever here is sitting best.',
    'You are a wax figure. The museum has closed. Relax.',
  ],
  ['Build a tower of 6 imaginary cards. Nobody breathe.', "What is a fog's greatest ambition?"],
  ['Say "8 o\'clock" as softly as if it were asleep.', 'Turn down an invitation from a swamp.'],
  [
    'Give 3 tips for hiding a giraffe in a waiting room.',
    'Be the last leaf on a tree, pretending that all is well.',
  ],
  ['Sip tea from 2 cups. One is lying to you.', 'What would you find at the very back of the sky?'],
  [
    'Water a plant that has 9 leaves and a grudge.',
    'Which word would be the most comfortable to sit in?',
  ],
  [
    'Your left thumb has 4 children. Say what each does for a living.',
    'Watch a very slow tennis match between two feathers.',
  ],
  [
    'Leave 5 words of instructions for whoever has your chair next.',
    'You are a mime on your day off. Somebody has left a wall here.',
  ],
  [
    'You have been a bookmark at page 73 for years. What do you think happens next?',
    'Someone has fallen asleep on your arm. Get it back.',
  ],
  [
    'You have 1 piece of the jigsaw left. It does not fit. Make it fit.',
    'Try to get a hair off your sleeve without hurting its feelings.',
  ],
  [
    'Twiddle your thumbs 7 times forwards. Now undo it.',
    'Which insect would have the neatest handwriting?',
  ],
  [
    'Mime unwrapping 3 boxes, each inside the last. Be polite about the gift.',
    "What is the echo's own opinion?",
  ],
  [
    'Shake a snow globe with 6 accountants in it. Describe the scene.',
    'Close your eyes, and quietly report where everyone has gone.',
  ],
];
