// Stands in for a style sheet under Jest. Styles are tested in the browser.
module.exports = {};
