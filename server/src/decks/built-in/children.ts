export const CHILDREN_PROMPTS: readonly (readonly [blue: string, purple: string])[] = [
  ['Roar 3 times. Each roar comes from a smaller lion.', 'What do clouds eat for breakfast?'],
  ['Hop 4 times like a frog who is late for school.', 'Show us how a fish says "No, thank you."'],
  ['You have 2 tails. Wag them both.', 'What colour is a burp?'],
  ['Stomp 5 times like a dinosaur in new boots.', 'Tuck in your thumb and tell it to go to sleep.'],
  [
    'Blow out 7 candles. Oh no, 1 has come back!',
    'Which animal would be the worst at hide-and-seek?',
  ],
  [
    'Stack 6 scoops of ice cream. Now it is falling. Help!',
    'Say "good morning" like a very, very old mouse.',
  ],
  [
    'Tickle the air in 3 places. Where does it laugh most?',
    'If your bed could drive, where would it take you?',
  ],
  ['Quack your own name 2 times.', 'Be a piece of spaghetti, before and after cooking.'],
  [
    'A monster has 9 noses. Show us how it smells a flower.',
    'What is the silliest thing to wear in the bath?',
  ],
  ['Eat 4 pretend grapes. The last one is a lemon.', 'Bark a little song for a dog you love.'],
  ['An octopus wants 8 high fives. Quick!', 'Who lives at the bottom of your cereal bowl?'],
  ['Wiggle 1 finger. Now 5. Now everything!', 'Cry like a baby elephant who dropped its peanut.'],
  [
    "Knock 3 times on a giant's door. Then be the giant.",
    'What would you call a puppy made of jam?',
  ],
  ['You found 6 eggs. What comes out of the spotty one?', 'Be a snowman on a very sunny day.'],
  [
    'Flap like a chicken who wants to fly 2 times around the world.',
    'What does the Sun wear to bed?',
  ],
  [
    'Take 5 steps with your fingers. Look out, a puddle!',
    'Pull the face of someone who has licked a boot.',
  ],
  [
    'Buzz to 3 flowers and tell each one that it is your favourite.',
    'Which is more ticklish, a tree or a bus?',
  ],
  ["Brush a crocodile's 10 teeth. Carefully!", 'Say your name as slowly as a snail would.'],
  ['Snore 4 times. Let the last one wake you up.', 'What is the best present for a caterpillar?'],
  [
    'Your nose is a button. Press it 2 times. What happens?',
    'Be a kitten who thinks it is a tiger.',
  ],
  ['Pop 7 bubbles with your nose.', 'What do teddy bears do when you are out?'],
  ['Give 3 cheers for broccoli.', 'Show us a penguin on very hot sand.'],
  [
    'Catch 5 falling pancakes. One lands on your head.',
    'If you were the boss of bedtime, what would the rule be?',
  ],
  [
    'A bird is building a nest in your hair. Tell it 2 house rules.',
    'Make the noise of a tractor with hiccups.',
  ],
  ['Put on 6 hats. The top one is very, very heavy.', 'Abracadabra! You are a potato. Show us.'],
  [
    'You are 1 piece of popcorn. It is getting warm. Ready?',
    'Howl at the ceiling like a wolf who is a little shy.',
  ],
  [
    'Drive a bus with 9 monkeys on it. Ask them to sit down.',
    'Which would you ride to the park, a pig or a giant duck?',
  ],
  [
    "Stir a witch's pot, and throw in 3 smelly things.",
    'Your hands are stuck together with honey. Wave goodbye.',
  ],
  [
    'Hug yourself 2 times: like a bear, and like a hedgehog.',
    'What would a rainbow taste like in the middle?',
  ],
  [
    'Baa 5 times, getting grumpier each time.',
    'Your shoes are on your hands. Show us how you eat lunch.',
  ],
  [
    'Lift 8 elephants with 1 hand. Make it look easy.',
    'What is a good name for a very small, very loud king?',
  ],
  ['Squeak 7 times like a door with something to say.', 'Be a washing machine with a duck inside.'],
  ['A fairy has lost 4 things in your ear. Pull them out.', 'Where do bananas go on holiday?'],
  [
    'You have 3 heads. Make the sleepy one say hello.',
    'Say "I am not tired" while you fall asleep.',
  ],
  ['Drum 6 beats on your tummy. What does it say back?', 'Which animal should have wheels?'],
  ['You are a hen. Lay 1 egg. It is square.', 'What would you build from a mountain of cheese?'],
  ['Lick your paws and wash behind 2 furry ears.', 'Tell a thunderstorm to use its quiet voice.'],
  ['Count 9 stars. Put the smallest in your pocket.', 'Be a baby bird who wants pizza for dinner.'],
  [
    'Your 5 fingers are a family of worms. Wake them up for school.',
    'What game do fish play at their parties?',
  ],
  [
    'Say "boo" 3 ways: tiny, wobbly and fancy.',
    'Be a statue of somebody who really needs to scratch.',
  ],
  [
    'Chew 8 sticky toffees at once and tell us your favourite animal.',
    'If your hair was food, what food would it be?',
  ],
  [
    'Oink 2 times for yes. Now tell us, are you a pig?',
    'Show us a superhero whose cape is stuck in the door.',
  ],
  [
    'Dig for treasure. You find 7 of something soggy. What is it?',
    'Hiss "sausages" like a hungry snake.',
  ],
  ['Kiss 4 frogs. What does the last one turn into?', 'What makes a baby dragon giggle?'],
  [
    'Toot like a train with 6 sleepy hippos on board.',
    'Your foot is ringing. Answer it. Who is there?',
  ],
  [
    'Throw 3 snowballs at the sky. Here they come again!',
    'A cow is in your bath. What do you say to it?',
  ],
  [
    'Give 9 gummy bears a bath. Who will not get in?',
    'Be a kangaroo who has found something cold in its pouch.',
  ],
  ['Hoot 5 times like an owl who is scared of the dark.', 'What would you paint on a plain zebra?'],
  [
    "Make 2 hands talk. One of them has eaten the other's cake.",
    'How does a worm know which end to put its hat on?',
  ],
  [
    'Blow up 1 balloon, as big as a house. Hold on tight!',
    'Take a big bow. You have just won first prize for wiggling.',
  ],
];
