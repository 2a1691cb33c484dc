export const CLASSROOM_PROMPTS: readonly (readonly [blue: string, purple: string])[] = [
  [
    'Ring the school bell 3 times. It has a sore throat.',
    'Give an excuse for being late that involves a llama.',
  ],
  [
    'You are question 8, and everybody skips you. How does that feel?',
    'You are a pencil about to meet the sharpener. Any last words?',
  ],
  [
    'Name the 9th planet, which you have just discovered in your bag.',
    'You are the silent K in "knee". Speak up at last.',
  ],
  [
    'A triangle wants a 4th side. Talk it out of it.',
    'What does the whiteboard dream about after it is wiped?',
  ],
  [
    'Write a school report for a goldfish. Marks out of 6, please.',
    'Put your hand up like someone who knows the answer and might burst.',
  ],
  [
    'It is the year 79, and you sell umbrellas beside a volcano. Make your pitch.',
    'Which punctuation mark would win a fight? Show its best move.',
  ],
  [
    "Read out today's lunch: 3 dishes, all of them grey.",
    'Be a magnet that has just met a fridge.',
  ],
  [
    'Measure the room in bananas. Give your answer to 1 decimal place.',
    'Invent a word that rhymes with "orange", and use it in a sentence.',
  ],
  [
    'Give 2 reasons why the pyramids should have been round.',
    'What is the capital city of your pencil case?',
  ],
  [
    'You are the number 0. Explain why you are not nothing.',
    'Play the recorder very badly, with no recorder.',
  ],
  [
    'Say 5 letters of the alphabet as if they were a sad poem.',
    'Which subject should be taught underwater?',
  ],
  [
    'Your experiment has gone wrong in 2 ways. One of them is purple. Report.',
    'Be a substitute teacher who is secretly three otters.',
  ],
  [
    'Cut a pizza into 7 equal slices using only your voice.',
    'What did the first person ever to do homework do wrong?',
  ],
  [
    'Give 3 safety rules for carrying a very long noodle.',
    'You are a raindrop. Complain about the water cycle.',
  ],
  [
    'Bury 3 things from this room to confuse people in the future.',
    'Return a library book that a dinosaur borrowed.',
  ],
  [
    'A mummy has 4 bandages left. Where should they go?',
    'Say "photosynthesis" like a spell that has backfired.',
  ],
  [
    'Name 2 sports that would be better in slippers.',
    'Be the skeleton in the science room, on its day off.',
  ],
  [
    "You are 6 o'clock. Tell half past 5 to hurry up.",
    'What is the school motto of a school for cats?',
  ],
  [
    'You have 7 seconds to sell a wheel to someone who has never seen one.',
    'Draw a perfect circle in the air, then apologise for the corners.',
  ],
  [
    'The class hamster runs the school for 1 day. Announce its first rule.',
    'Which country is shaped most like a snack? You may invent one.',
  ],
  [
    'Translate "I have 5 sandwiches" into Whale.',
    'Mime opening a lunch box that has been lost since last year.',
  ],
  ['Give a 9-second history of the spoon.', 'Be an eraser that has seen too many mistakes.'],
  [
    'An angle of 45 degrees wants to be right for once. Encourage it.',
    'What is the worst thing to bring to show-and-tell?',
  ],
  [
    'You have 3 hearts, like an octopus. Who is each one for?',
    'Be a tadpole who has woken up with legs.',
  ],
  [
    'A man in a textbook has bought 74 melons. Phone his family.',
    'You are a knight whose armour squeaks. Sneak past the library desk.',
  ],
  [
    'Invent element 119. What does it smell of?',
    'Ask to leave the room in the grandest words that you know.',
  ],
  [
    'Coach a team of 11 tortoises at half-time.',
    'What would a calculator say if it could say one thing?',
  ],
  [
    'Name 4 uses for a ruler that have nothing to do with measuring.',
    'You are the wolf. Give your side of the story about the pigs.',
  ],
  [
    'Mark this essay out of 8: "Bees." Give your reasons.',
    'Show us the school photo face of someone who has just seen a moth.',
  ],
  [
    "A train leaves at 2 o'clock with 6 clowns on board. Why?",
    'Which two animals should swap noises? Demonstrate.',
  ],
  [
    'Put 3 dinosaurs in order of how good they would be at ballet.',
    'You are the glue stick with no lid. Tell us what happened.',
  ],
  [
    'Say 7 colours, each more boring than the one before.',
    'Explain the internet to a Viking in one sentence.',
  ],
  [
    'You are tree number 5 in the school play. Steal the show.',
    'What is the opposite of a sandwich?',
  ],
  [
    'You are a remainder of 1. Ask the other numbers if you can join in.',
    'Be the North Pole, taking a call from the South Pole.',
  ],
  [
    'Give a verb, a noun and 2 adjectives. That is your new band.',
    'Yawn without letting the teacher see. We are all the teacher.',
  ],
  [
    'Your timetable has 8 lessons of Advanced Napping. What is the homework?',
    'Name a great invention that is just a stick.',
  ],
  [
    'Conduct an orchestra of 40 squeaky shoes.',
    'What would cave people have written on the classroom door?',
  ],
  [
    'You are 1 of 2 parallel lines. Tell the other how you feel.',
    'Be an explorer who has just discovered the next classroom.',
  ],
  [
    'Run for class president with 3 promises, all about cheese.',
    'Be a paper plane on a flight that is not going well.',
  ],
  [
    'The number 6 has been standing on its head. Ask it to stop pretending to be 9.',
    'You are Pluto. Ask to be let back in with the planets.',
  ],
  [
    'Dissect an invisible doughnut and label 4 parts.',
    'Say "please turn to the next page" like a film trailer.',
  ],
  [
    'Half of 14 has gone missing. Describe it to the police.',
    'You have lived in the lost-and-found box for years. Welcome a new glove.',
  ],
  ['Do 5 push-ups with your eyebrows.', 'You are a fossil. What were you in the middle of?'],
  [
    'Tell us 3 facts about the Moon. Make every one of them up.',
    'Be a printer, one minute before the work is due.',
  ],
  [
    'Plant 7 beans. Give the slowest some private advice.',
    'If the alphabet had one more letter, how would it sound?',
  ],
  [
    'You have 2 minutes left in the exam, and your pen is a carrot. React.',
    'Which shape is the most trustworthy?',
  ],
  [
    'Pack 6 things for a school trip to the centre of the Earth.',
    'Be a fire drill that does not want to bother anyone.',
  ],
  [
    'You have 1 line in the history books, and it is about a raisin. Read it.',
    'What did the dictionary say when it lost an argument?',
  ],
  [
    'Your bar chart has 3 bars, and one is chocolate. Present your findings.',
    'Sign a permission slip for a dragon to go swimming.',
  ],
  [
    'It is 8 seconds until the holidays. Do them in slow motion.',
    'Give a gold star to something in this room, and say what for.',
  ],
];
