const PROMPTS: readonly (readonly [blue: string, purple: string])[] = [
  [
    'Order 3 pizzas, 7 dips and 1 pea, as a very important goose.',
    'How many ducks could you hide on your person before anyone asked questions?',
  ],
  [
    'Count down from 9 like a rocket that is having second thoughts.',
    'Your left sock has run away. Read us the note it left.',
  ],
  [
    'What is 6 plus 7? Answer as if it were terrible news.',
    'Give your elbow a name and introduce it to the table.',
  ],
  [
    'Make up the phone number of a haunted bakery.',
    'Apologise to the nearest chair for everything.',
  ],
  [
    'Rate your own eyebrows out of 9. Each gets its own score.',
    'You are a satnav that is lost too. Get us to number 48.',
  ],
  [
    'Name 3 things that you should never say to a swan.',
    'Sing "2, 4, 6, 8" as a lullaby for a furious baby.',
  ],
  [
    'Announce that the 8:15 from platform 4 has been eaten.',
    'Which vegetable is plotting something? Present your evidence.',
  ],
  [
    'Sneeze 3 times: as a mouse, as a king, and as a lorry.',
    'How many legs are in this room? Furniture counts.',
  ],
  [
    'Sell us 1 used teabag. Start the bidding at 75.',
    'Give the weather forecast for the inside of your fridge.',
  ],
  [
    'Say the odd numbers up to 9, each more suspiciously than the last.',
    'What do pigeons say about you when you have gone?',
  ],
  [
    'You have 8 arms for a day. What is arm number 6 doing?',
    'Accept the award for 4th best sandwich. Try not to cry.',
  ],
  [
    'Read out the final score: Grandmas 7, Dinosaurs 2. What went wrong?',
    'Do the face of a cat that has just been shown the bill.',
  ],
  [
    'Teach us a dance that goes "5, 6, 7, 8" and uses only your nose.',
    'Invent the 8th day of the week. What is banned on it?',
  ],
  [
    'Would you rather have 9 tiny knees or 1 enormous one?',
    'Leave a voicemail for the Moon. It owes you 63 coins.',
  ],
  ['Spell BANANA backwards, with total confidence.', 'Give a 2-star review of gravity.'],
  [
    'Count 5 sheep. The 4th one refuses to jump. Talk it round.',
    'What is the worst possible name for a lifeboat?',
  ],
  [
    'How old are you in hamster years? Show your working.',
    'Be a microwave for its last 4 seconds. Commit to the ending.',
  ],
  [
    'Give a recipe that needs 2 eggs, 9 onions and a ladder.',
    'Whisper the password to the secret club for worms.',
  ],
  [
    'Call 3 bingo numbers, each with a rhyme that nearly works.',
    'Your knees have gone on strike. List their demands.',
  ],
  [
    'Explain to a spider why it can only have 7 shoes.',
    'Laugh like a villain who has just forgotten the plan.',
  ],
  [
    'Say the 3 times table as a pirate, until it gets emotional.',
    'Who here would last longest as a scarecrow, and why?',
  ],
  [
    'You are lift number 2. Announce floors 5, 1 and Cheese.',
    'Describe toast to an alien who is frightened of squares.',
  ],
  [
    'Hold up 4 fingers and insist that it is 6.',
    'Commentate on a snail race. It is day 19, and it is close.',
  ],
  ['What is rule 37 of being a potato?', 'Clap 5 times, as if you did not enjoy the show.'],
  [
    'A penguin buys 8 hats and returns 3. What was wrong with them?',
    'Hum the theme tune of your own feet.',
  ],
  [
    'Tell the number 7 that you have been seeing other numbers.',
    'What would you put in the worst advent calendar, behind door 12?',
  ],
  [
    'Blink 6 times at the player on your left. It is a coded warning.',
    'You are a dragon at the dentist. Explain the smell.',
  ],
  [
    'Your wifi password has 4 digits and a farm noise. Say it slowly.',
    'Which animal would be the rudest waiter? Take our order as it.',
  ],
  [
    'Count to 6 in a language that you are making up right now.',
    'Ask a biscuit to marry you. You have 5 words.',
  ],
  [
    'Take the register for a class of 4 goats. One is missing.',
    'What is 9 minus 4? Answer in the style of grand opera.',
  ],
  [
    'Give your shoe size, then defend it in court.',
    'Make the sound of a jelly falling down 3 stairs.',
  ],
  [
    'This is your captain speaking. Explain why we are at 12 feet.',
    'Name 2 things that would be worse with gravy, and 1 that would be better.',
  ],
  [
    'Wish a tortoise a happy 186th birthday. It is a bit deaf.',
    'Show us how a giraffe would sneak out of a meeting.',
  ],
  [
    'Share 7 sausages among 3 wolves. Be diplomatic.',
    'What is your superpower, given that it only works on Tuesdays at 4?',
  ],
  [
    'Which number from 1 to 9 smells worst? Of what?',
    'Narrate the player on your right as a rare and nervous animal.',
  ],
  [
    'You have 3 wishes, but the genie only does soup. Go.',
    'Say "sixty-six thick biscuits" 3 times, fast.',
  ],
  [
    'Lead an exercise class for sloths: "And 1... and 2..."',
    'The dog says that you ate its homework. Explain yourself.',
  ],
  [
    'Guess how many peas would fit in your ear. Do not check.',
    'Give a pep talk to the last 2 crisps in the bag.',
  ],
  [
    'You are a robot on 4 percent battery. Say your goodbyes.',
    'What is the title of chapter 9 of your life story?',
  ],
  [
    'Ring room 318 and ask them to keep their walrus down.',
    'Moo the first line of any song. We will guess.',
  ],
  [
    'Draw an 8 in the air with one hand and a 3 with the other.',
    'What does a ghost keep in its pockets?',
  ],
  [
    'Read out the winning lottery numbers. You have all but one.',
    'Tell a bedtime story in 7 words. It must include a forklift.',
  ],
  [
    'Be a cuckoo clock at 5 in the morning that hates its job.',
    'Which 2 foods should never meet? Act out their argument.',
  ],
  [
    'Report a stolen wheelbarrow. Its number plate is 92 MUD 4.',
    'Wave like a queen who has just noticed a wasp.',
  ],
  [
    'Would you rather babysit 6 raccoons or 1 very clever crab?',
    'Say what time it is, then what time it feels like.',
  ],
  [
    'Count your teeth with your tongue. Report anything unusual.',
    'Cast a spell that makes trousers 3 sizes more dramatic.',
  ],
  [
    'Judge a belly flop: hold up marks from 3 judges, and be harsh.',
    'You are a mole giving a house tour. Room 5 is the best.',
  ],
  [
    'Count from 1 to 8, but say "pickle" for every even number.',
    'What is the least useful thing to shout in an emergency?',
  ],
  [
    'Say "4, 9, 2" as if it were the best joke you ever heard.',
    'Thank everyone for coming to the opening of your new sock drawer.',
  ],
  [
    'Whatever you do, do not think of the number 5. How is it going?',
    'Look everyone in the eye and say, "I have definitely not forgotten the 3."',
  ],
];

export const BUILT_IN_CARDS: readonly { blue: string; purple: string }[] = PROMPTS.map(
  ([blue, purple]) => ({ blue, purple }),
);
