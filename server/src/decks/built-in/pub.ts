export const PUB_PROMPTS: readonly (readonly [blue: string, purple: string])[] = [
  [
    'Split a bill of 87 among 4 friends, one of whom "only had water".',
    'Name this pub after your last small disaster.',
  ],
  [
    'Announce closing time as a vampire with 5 minutes until sunrise.',
    'Describe tap water like a very expensive wine.',
  ],
  [
    'Write a dating profile for a garden shed, in 9 words.',
    'What is your most boring opinion? Deliver it like a scandal.',
  ],
  [
    'You have been on hold for 48 minutes. A human answers. Go.',
    'Tell the salt that it could do better than the pepper.',
  ],
  [
    'Give 3 reasons why you cannot help a friend move a piano.',
    'Which household appliance is judging you, and for what?',
  ],
  [
    'Invent a cocktail with 2 liquids and 1 regret.',
    "Resign from your job in the voice of a children's presenter.",
  ],
  [
    'You are a bouncer. Explain to 7 nuns that it is the shoes.',
    'What noise do you make now when you get off a sofa?',
  ],
  [
    'Give a wedding speech for 2 people whose names you have forgotten.',
    'Start a rumour about the person who invented coasters.',
  ],
  [
    'Ask quiz question 6. The answer must be "a damp horse".',
    "Mime trying to catch the bartender's eye, for years.",
  ],
  [
    'It is 3 in the morning and you have a business idea. Pitch it.',
    'Write a note for the office fridge: very polite, and full of menace.',
  ],
  [
    'Explain a gap of 8 years in your career. Mention geese.',
    'Sing one line of karaoke with total passion and none of the words.',
  ],
  [
    'Park a van on the 5th try. Everyone outside the cafe is watching.',
    'What is the least impressive thing that you are proud of?',
  ],
  [
    'Talk a taxi driver into taking you, 4 friends and a canoe.',
    'You have hurt your back while sleeping. Tell it as a war story.',
  ],
  [
    'You throw 3 darts. Announce where each one went. None hit the board.',
    'Try to rent us the space under this table. It is cosy.',
  ],
  [
    'Name 5 flavours of popcorn that were withdrawn for legal reasons.',
    'Break up with your gym. It is taking it badly.',
  ],
  [
    'Your bank has queried 2 purchases. Defend the second.',
    'Toast the person opposite for something they have never done.',
  ],
  [
    'The fish you caught was 9 times bigger than this. Show us, and keep going.',
    'Your dog has hired a lawyer. What is the complaint?',
  ],
  [
    'You are 26 minutes late. Send a voice message that says "nearly there".',
    'Do the nod that you give a neighbour whose name you should know.',
  ],
  [
    'Assemble a wardrobe. You have 7 screws left over. Reassure us.',
    'Which historical figure would never buy a round?',
  ],
  [
    'Give your horoscope for the next 4 minutes.',
    'Your new haircut is a disaster. Tell the hairdresser that you love it.',
  ],
  [
    'Read out 3 rules from the worst holiday rental in the world.',
    'Tell us about your weekend as a detective who has seen too much.',
  ],
  [
    'You have 62 unread messages in the family chat. Sum them up.',
    'Which tiny crime should carry a life sentence?',
  ],
  [
    'Get 6 drinks across a crowded room, using only your face.',
    'Invent an old family proverb about garlic.',
  ],
  [
    'Present slide 94 of your holiday photos. It is a car park.',
    'Which smell should be sold as a candle, but never will be?',
  ],
  [
    'Argue with a self-checkout about 2 lemons. Play both parts.',
    'Convince the tax office that your trampoline is a business expense.',
  ],
  [
    'Name your quiz team after the last 3 things you ate.',
    'Pretend to recognise someone, then slowly realise that you do not.',
  ],
  [
    'You have won 8 million, but must spend it in a garden centre. Begin.',
    'What is your warning label?',
  ],
  [
    'Tell a customs officer why you have 53 rubber ducks.',
    "Give the table's latest gossip about the other tables.",
  ],
  [
    'Offer 1 piece of terrible advice to your younger self.',
    'Be a jukebox that only plays hold music.',
  ],
  [
    'Your smartwatch says that you took 9 steps today. Account for them.',
    'Which cheese would you trust with a secret?',
  ],
  [
    'Haggle for this chair. Open at 5, and somehow end up at 30.',
    'Say "I love you" as if reading terms and conditions.',
  ],
  [
    'List 4 stages of grief for a dropped slice of pizza.',
    'What would you be arrested for in the year 1400?',
  ],
  [
    'You are on mute. Make your 3 most important points.',
    'Introduce the person on your left as a boxer with a dull hobby.',
  ],
  [
    'Recommend a series that "gets good in season 7".',
    'Give an alibi for last Tuesday that makes things worse.',
  ],
  [
    'Chair a meeting of 6 houseplants that you have let down.',
    'What is the worst thing to hear from a tattoo artist?',
  ],
  [
    'Line up a pool shot off 2 cushions. Explain why you meant to miss.',
    'Flirt using only the names of power tools.',
  ],
  [
    'You replied to all 800 colleagues by mistake. Dictate your next email.',
    'Be a food critic facing one peanut.',
  ],
  [
    'Tell a 5-year-old what you do at work. Take their follow-up question.',
    'Which minor inconvenience deserves its own national holiday?',
  ],
  [
    'Your tribute band has 3 members and the wrong instruments. Introduce them.',
    'Leave this party without saying goodbye, while staying in your seat.',
  ],
  [
    'You bought 12 of something online last night. They have arrived.',
    'Give a safety briefing for this table, and point out the exits.',
  ],
  [
    'Lose an arm-wrestle with yourself in 4 seconds. Demand a rematch.',
    'You waved back at someone who was not waving at you. Save it.',
  ],
  [
    'Your parcel has been "2 stops away" for 7 days. Describe its new life.',
    'Tell a ghost story in which the horror is a group booking.',
  ],
  [
    'Negotiate 2 more minutes with your alarm clock.',
    'Which animal do you honestly think you could beat at chess?',
  ],
  [
    'Talk your father through 1 phone setting. He has pressed something.',
    'Read out the plaque that will one day mark this seat.',
  ],
  [
    'Give 3 signs that a stranger is about to explain jazz to you.',
    'React to a gift that you gave this same person last year.',
  ],
  [
    'You have kept 6 cables for years. Say which one will save us all.',
    'Explain the rules of a board game until we lose the will to play.',
  ],
  [
    'Record an out-of-office reply for the next 35 years.',
    'Accuse someone here of being far too good at parking.',
  ],
  [
    'You have 1 phone call, and you use it to order a curry. Go.',
    'Which word do you avoid because you cannot pronounce it? Try it.',
  ],
  [
    'Teach us a secret handshake in 5 moves, with nobody.',
    'Announce your retirement from a sport that you have never played.',
  ],
  [
    'Say that you are leaving in 10 minutes, 3 times, an hour apart.',
    'Raise a glass to absent sunglasses.',
  ],
];
