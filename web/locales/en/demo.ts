export const demo = {
  label: 'Sample data',
  text: 'These people are made up, and everything is erased when the demo stops.',
  deadLink: 'Open the link that toolsmith serve --demo printed when it last started.',
};
